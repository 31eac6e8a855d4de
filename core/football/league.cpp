#include "football/league.h"

#include "football/fingerprint.h"
#include "football/text.h"

#include <charconv>
#include <unordered_map>

namespace hashmark {
namespace {

/// Joins the table of games and the table of each team's side of them; either alone is enough.
void addGames(const ResolvedTables& tables, std::map<int, Season>& seasons) {
    std::map<std::pair<int, std::string_view>, Game> games;
    for (const GameRecord& record : tables.games) {
        if (record.week) {
            seasons[record.season].schedule.push_back({*record.week, record.home, record.away});
        }
        if (isRegularSeason(record.type)) {
            Game game{record.home, record.away, record.neutral == 1, record.homeStats, record.awayStats};
            game.homeStats[TeamStat::Points] = numberOrMissing(record.homeScore);
            game.awayStats[TeamStat::Points] = numberOrMissing(record.awayScore);
            games.emplace(std::pair(record.season, std::string_view(record.game)), std::move(game));
        }
    }
    for (const TeamGameRecord& side : tables.teamGames) {
        if (!isRegularSeason(side.type)) {
            continue;
        }
        const bool away = side.site == "AWAY";
        const bool neutral = !away && side.site != "HOME";
        const Game alone{away ? side.opponent : side.team, away ? side.team : side.opponent, neutral, {}, {}};
        Game& game = games.try_emplace({side.season, side.game}, alone).first->second;
        TeamLine conceded;
        conceded[TeamStat::Points] = numberOrMissing(side.pointsAgainst);
        (side.team == game.home ? game.homeStats : game.awayStats).fillFrom(side.stats);
        (side.team == game.home ? game.awayStats : game.homeStats).fillFrom(conceded);
    }
    for (auto& [key, game] : games) {
        if (isKnown(game.homeStats[TeamStat::Points] + game.awayStats[TeamStat::Points])) {
            seasons[key.first].games.push_back(std::move(game));
        }
    }
}

std::optional<int> ageIn(const PlayerRecord& bio, int season) {
    int born = 0;
    std::from_chars(bio.birthDate.data(), bio.birthDate.data() + bio.birthDate.size(), born);
    return born > 0 ? std::optional(season - born) : std::nullopt;
}

PlayerSeason makeSeason(const PlayerRecord& bio, std::span<const PlayerSeason> earlier, const SeasonRecord& record,
                        Front front) {
    const Position position = resolvePosition({
        .seasonLabels = {record.position, record.starterPosition},
        .previous = earlier.empty() ? Role::Unknown : earlier.back().position.role,
        .careerLabels = {bio.nflversePosition, bio.careerPosition},
        .weight = bio.weight,
        .front = front,
    });
    std::optional<int> experience = record.experience;
    if (const std::optional<int> entry = bio.firstSeason ? bio.firstSeason : bio.draftYear; !experience && entry) {
        experience = record.season - *entry;
    }
    if (experience) {
        experience = std::max(*experience, 0);
    }
    const std::optional<int> age = record.age ? record.age : ageIn(bio, record.season);
    PlayerSeason season{record.season, record.team, {},         record.position,
                        position,      age,         experience, CompactStats(record.stats)};
    if (record.teams.contains(';')) {
        for (const std::string_view code : split(record.teams, ";")) {
            season.stints.push_back({TeamCode(code)});
        }
    }
    // Without weekly data, one who played for his old team and another most likely began with the old one.
    const TeamCode& old = earlier.empty() ? record.team : earlier.back().team.text();
    const TeamCode& likely = std::ranges::contains(season.stints, old, &Stint::team) ? old : record.team;
    season.firstTeam = record.firstTeam.empty() ? likely : record.firstTeam;
    return season;
}

/// Rosters also list those who have been cut, have retired or are unsigned.
bool isUnderContract(const RosterRecord& place) {
    return place.status != "CUT" && place.status != "RET" && !place.status.starts_with('U') &&
           !place.status.starts_with("TR");
}

void addStint(PlayerSeason& season, const StintRecord& record) {
    std::erase_if(season.stints, [&](const Stint& stint) { return stint.team == record.team; });
    season.stints.push_back({record.team, record.stats["games"_stat], record.stats["av"_stat]});
}

std::map<int, Season> calendarOf(const ResolvedTables& tables) {
    std::map<int, Season> seasons;
    for (const SeasonInfo& season : tables.seasons) {
        if (season.level == Level::Nfl) {
            seasons[season.season].info = season;
        }
    }
    for (const TeamSeasonRecord& team : tables.teamSeasons) {
        seasons[team.season].teams.emplace(team.team, team);
    }
    addGames(tables, seasons);
    return seasons;
}

/// A college career that ended long before the debut, or after it, is a namesake's.
void addColleges(const std::vector<CollegeSummary>& colleges, std::vector<Player>& players) {
    for (const CollegeSummary& college : colleges) {
        const auto player = std::ranges::lower_bound(players, college.player, {}, &Player::id);
        if (player != players.end() && player->id() == college.player) {
            const int wait = player->seasons.front().season - college.lastSeason;
            player->college = wait >= 1 && wait <= 4 ? college : player->college;
        }
    }
}

} // namespace

const PlayerSeason* Player::find(int season) const {
    const PlayerSeason* latest = latestBefore(season + 1);
    return latest != nullptr && latest->season == season ? latest : nullptr;
}

const PlayerSeason* Player::latestBefore(int season) const {
    const auto later = std::ranges::lower_bound(seasons, season, {}, &PlayerSeason::season);
    return later == seasons.begin() ? nullptr : &*std::prev(later);
}

League::League(ResolvedTables tables, const SeasonFeed& feed) : m_seasons(calendarOf(tables)) {
    for (const FranchiseRecord& franchise : tables.franchises) {
        m_franchises.emplace(franchise.team, franchise);
    }
    addPlayers(tables, feed ? feed : [&](const auto& use) { std::ranges::for_each(tables.playerSeasons, use); });
    addComingRosters(tables);
    addColleges(tables.colleges, m_players);
}

/// All four player tables are in id order, so one pass walks them together.
void League::addPlayers(ResolvedTables& tables, const SeasonFeed& feed) {
    auto bio = tables.players.begin();
    auto stint = tables.stints.begin();
    auto alias = tables.aliases.begin();
    std::unordered_map<std::uint64_t, Front> fronts;
    const auto frontOf = [&](const auto& row) -> Front& {
        return fronts.try_emplace(Fingerprint().add(row.season).add(row.team).value(), Front::Unknown).first->second;
    };
    for (const TeamSeasonRecord& team : tables.teamSeasons) {
        frontOf(team) = frontFromLabel(team.front);
    }
    std::vector<PlayerSeason> career;
    const auto closeCareer = [&] {
        Player player{std::move(*bio++), {}, {std::move_iterator(career.begin()), std::move_iterator(career.end())}};
        career.clear();
        for (; alias != tables.aliases.end() && alias->player == player.id(); ++alias) {
            player.ids.push_back(std::move(alias->alias));
        }
        if (!player.seasons.empty()) {
            m_players.push_back(std::move(player));
        } else if (player.draftClass() ||
                   std::ranges::binary_search(tables.rosters, player.id(), {}, &RosterRecord::player)) {
            m_entrants.push_back(std::move(player));
        }
    };
    m_players.reserve(tables.players.size());
    feed([&](const SeasonRecord& row) {
        while (bio != tables.players.end() && bio->player != row.player) {
            closeCareer();
        }
        if (bio == tables.players.end()) {
            return;
        }
        career.push_back(makeSeason(*bio, career, row, frontOf(row)));
        for (; stint != tables.stints.end() && std::tie(stint->player, stint->season) == row.key(); ++stint) {
            addStint(career.back(), *stint);
        }
        noteSeason(career.back());
    });
    while (bio != tables.players.end()) {
        closeCareer();
    }
}

void League::noteSeason(const PlayerSeason& line) {
    if (!isFinished(line.season) && !line.team.empty()) {
        float& games = m_seasons[line.season].gamesSoFar[line.team];
        games = std::fmax(games, line.stints.empty() ? line.stats["games"_stat] : 1);
    }
    m_firstSeason = std::min(m_firstSeason.value_or(line.season), line.season);
}

void League::addComingRosters(const ResolvedTables& tables) {
    for (const RosterRecord& place : tables.rosters) {
        if (const Player* person = findPerson(place.player); person != nullptr && isUnderContract(place)) {
            const PlayerRecord& bio = person->bio;
            const Position position = resolvePosition({.seasonLabels = {place.position}, .weight = bio.weight});
            Roster& roster = m_comingRosters[place.season];
            roster.isPreseason = true;
            roster.places[place.player] = {place.team,
                                           person->seasons.empty() ? std::optional(position.group) : std::nullopt,
                                           bio.draftPick ? bio.draftPick : place.draftPick};
        }
    }
}

League League::asOf(int season) const {
    League past;
    past.m_seasons = {m_seasons.begin(), m_seasons.upper_bound(season)};
    past.m_firstSeason = m_firstSeason <= season ? m_firstSeason : std::nullopt;
    for (const Player& player : m_players) {
        if (const PlayerSeason* latest = player.latestBefore(season + 1)) {
            past.m_players.push_back({player.bio, player.ids, {player.seasons.data(), latest + 1}, player.college});
            for (PlayerSeason& line : past.m_players.back().seasons) {
                if (!isFinished(line.season)) {
                    line.stats = CompactStats(paceOf(line));
                }
            }
        } else if (player.draftClass() && player.draftClass() <= season) {
            past.m_entrants.push_back({player.bio, player.ids, {}});
        }
    }
    const auto debutants = std::ssize(past.m_entrants);
    std::ranges::copy_if(m_entrants, std::back_inserter(past.m_entrants),
                         [&](const Player& player) { return player.draftClass() && player.draftClass() <= season; });
    std::ranges::inplace_merge(past.m_entrants, past.m_entrants.begin() + debutants, {}, &Player::id);
    return past;
}

League League::withValues(const std::vector<std::vector<float>>& values) && {
    for (std::size_t player = 0; player < values.size(); ++player) {
        for (std::size_t i = 0; i < values[player].size(); ++i) {
            PlayerSeason& line = m_players[player].seasons[i];
            line.isValueComputed = !isKnown(line.stats["av"_stat]) && isKnown(values[player][i]);
            line.stats.set("av"_stat, line.isValueComputed ? values[player][i] : line.stats["av"_stat]);
        }
    }
    return std::move(*this);
}

League League::withScoring(const Scoring& scoring) && {
    for (Player& player : m_players) {
        for (PlayerSeason& line : player.seasons) {
            const bool scores = info("fantasy"_stat).groups.contains(line.position.group);
            line.stats.set("fantasy"_stat, scores ? scoring.points(line.stats.expanded()) : missing);
        }
    }
    return std::move(*this);
}

Roster League::rosterOf(int season) const {
    if (const auto coming = m_comingRosters.find(season); coming != m_comingRosters.end()) {
        return coming->second;
    }
    Roster roster;
    for (const Player& player : m_players) {
        if (const PlayerSeason* line = player.find(season); line != nullptr && !line->firstTeam.empty()) {
            const bool isDebut = line == player.seasons.data();
            roster.places.emplace(player.id(), RosterPlace{line->firstTeam,
                                                           isDebut ? std::optional(line->position.group) : std::nullopt,
                                                           player.bio.draftPick});
        }
    }
    return roster;
}

bool League::isFinished(int season) const {
    const auto found = m_seasons.find(season);
    return found != m_seasons.end() && found->second.info.finished;
}

float League::shareOfSeasonPlayed(const TeamCode& team, int season) const {
    const auto found = m_seasons.find(season);
    if (found == m_seasons.end()) {
        return 0;
    }
    if (found->second.info.finished) {
        return 1;
    }
    const std::map<TeamCode, float>& soFar = found->second.gamesSoFar;
    float games = 0;
    if (const auto own = soFar.find(team); own != soFar.end()) {
        games = own->second;
    } else {
        for (const auto& [code, played] : soFar) {
            games += played / static_cast<float>(soFar.size());
        }
    }
    return std::min(games / static_cast<float>(seasonLength(season)), 1.0F);
}

std::optional<int> League::seasonInProgress() const {
    const int next = lastFinishedSeason().value_or(m_firstSeason.value_or(0) - 1) + 1;
    return shareOfSeasonPlayed("", next) > 0 ? std::optional(next) : std::nullopt;
}

StatLine League::paceOf(const PlayerSeason& line) const {
    const auto length = static_cast<float>(seasonLength(line.season));
    const float share =
        std::fmax(shareOfSeasonPlayed(line.team, line.season), std::fmax(line.stats["games"_stat], 1.0F) / length);
    StatLine pace = line.stats.expanded();
    for (const Stat stat : allStats()) {
        pace[stat] /= info(stat).hasPerGame() || info(stat).kind == StatKind::Games ? std::min(share, 1.0F) : 1;
        pace[stat] = info(stat).kind == StatKind::Late ? missing : pace[stat];
    }
    return pace;
}

std::uint32_t League::colourOf(const TeamCode& team) const {
    const auto found = m_franchises.find(team);
    return found != m_franchises.end() && found->second.colour ? static_cast<std::uint32_t>(*found->second.colour)
                                                               : teamColour(team);
}

const Player* League::findPlayer(std::string_view id) const {
    const auto found = std::ranges::lower_bound(m_players, id, {}, &Player::id);
    return found != m_players.end() && found->id() == id ? &*found : nullptr;
}

const Player* League::findPerson(std::string_view id) const {
    const auto found = std::ranges::lower_bound(m_entrants, id, {}, &Player::id);
    return found != m_entrants.end() && found->id() == id ? &*found : findPlayer(id);
}

const TeamSeasonRecord* League::findTeam(const TeamCode& team, int season) const {
    const auto year = m_seasons.find(season);
    if (year == m_seasons.end()) {
        return nullptr;
    }
    const auto found = year->second.teams.find(team);
    return found != year->second.teams.end() ? &found->second : nullptr;
}

std::string League::teamName(const TeamCode& team, int season) const {
    if (const TeamSeasonRecord* record = findTeam(team, season); record != nullptr && !record->name.empty()) {
        return record->name;
    }
    if (const auto found = m_franchises.find(team); found != m_franchises.end() && !found->second.name.empty()) {
        return found->second.name;
    }
    const Franchise* franchise = findFranchise(team);
    return franchise != nullptr ? std::string(franchise->name) : team;
}

int League::seasonLength(int season) const {
    if (const auto found = m_seasons.find(season); found != m_seasons.end()) {
        return found->second.info.games;
    }
    const bool coming = !m_seasons.empty() && season > m_seasons.rbegin()->first;
    return std::max(plannedGames(season), coming ? m_seasons.rbegin()->second.info.games : 0);
}

std::optional<int> League::lastFinishedSeason() const {
    std::optional<int> last;
    for (const auto& [year, season] : m_seasons) {
        last = season.info.finished ? year : last;
    }
    return last;
}

std::uint64_t League::fingerprint(int season) const {
    Fingerprint print;
    for (const auto& [year, entry] : std::ranges::subrange(m_seasons.begin(), m_seasons.upper_bound(season))) {
        print.add(entry.info);
        for (const auto& [code, team] : entry.teams) {
            print.add(team);
        }
        for (const Game& game : entry.games) {
            print.add(game.home).add(game.away).add(game.neutral).add(game.homeStats).add(game.awayStats);
        }
    }
    for (const Player& player : m_players) {
        if (player.seasons.front().season <= season) {
            print.add(player.bio).add(player.college);
        }
        for (const PlayerSeason& line : player.seasons) {
            if (line.season > season) {
                break;
            }
            print.add(line.season).add(line.team).add(line.position.role).add(line.position.group);
            StatLine stats = line.stats.expanded();
            stats["fantasy"_stat] = 0;
            print.add(line.age).add(line.experience).add(line.firstTeam).add(stats);
            for (const Stint& stint : line.stints) {
                print.add(stint.team).add(stint.games).add(stint.value);
            }
        }
    }
    return print.value();
}

} // namespace hashmark
