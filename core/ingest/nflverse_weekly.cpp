#include "football/position.h"
#include "football/text.h"
#include "ingest/bad_input.h"
#include "ingest/nflverse_layouts.h"
#include "ingest/nflverse_stats.h"
#include "ingest/unique_rows.h"

#include <bit>

namespace hashmark {
namespace {

/// The columns that say which part of which season a row is about.
struct When {
    const Header& h;
    Field season{h, "season"}, week{h, "week"}, type{h, "season_type game_type"}, team{h, "team recent_team"};

    [[nodiscard]] int seasonOf(const Row& row) const { return season.requiredYear(row); }
    /// From 1 in the first of the late weeks, and 0 before them.
    [[nodiscard]] int lateness(const Row& row) const {
        return std::max(week.requiredWhole(row, 1, 30) - (plannedGames(seasonOf(row)) + 1 - lateWeeks), 0);
    }
    [[nodiscard]] bool isLate(const Row& row) const { return lateness(row) > 0; }
    [[nodiscard]] bool isRegular(const Row& row) const {
        const std::string text = upperAscii(type.text(row));
        static const std::vector<std::string_view> kinds = split("REG POST REG+POST PRE WC DIV CON SB", " ");
        if (!text.empty() && !std::ranges::contains(kinds, text)) {
            throw BadCell(type.name() + ": '" + text + "' is no kind of game");
        }
        return text == "REG" || (text.empty() && week.whole(row, 1, 30) <= plannedGames(seasonOf(row)) + 1);
    }
};

/// Sums weekly rows by player and team, and gives each game's starts to those who did most in it.
class WeekSums {
public:
    /// Null for a row that repeats an earlier one, which `content` must then equal.
    WeeksRecord* add(const Row& row, const When& when, const PlayerId& player, std::uint64_t content) {
        const int season = when.seasonOf(row);
        const int week = when.week.requiredWhole(row, 1, 30);
        TeamCode team = when.team.requiredTeam(row, season);
        if (!m_seen.add(Fingerprint().add(player).add(season).add(week).add(team).value(), content, row.line)) {
            return nullptr;
        }
        WeeksRecord& record =
            m_records.try_emplace({season, team, player}, WeeksRecord{player, season, team}).first->second;
        record.weeks |= std::int64_t{1} << static_cast<unsigned>(week);
        m_week = week;
        return &record;
    }

    /// Enters the row just added for one of `places` starting places of a unit.
    void compete(WeeksRecord& record, int unit, std::size_t places, float work) {
        if (work > 0) {
            Contest& contest = m_contests[{record.season, m_week, record.team, unit}];
            contest.places = places;
            contest.entrants.emplace_back(work, &record);
        }
    }

    std::vector<WeeksRecord> take() {
        for (auto& [key, record] : m_records) {
            record.stats["games_started"_stat] = 0;
        }
        for (auto& [game, contest] : m_contests) {
            std::ranges::sort(contest.entrants, {}, [](const auto& entrant) {
                return std::pair(-entrant.first, std::string_view(entrant.second->player));
            });
            for (std::size_t i = 0; i < std::min(contest.places, contest.entrants.size()); ++i) {
                ++contest.entrants[i].second->stats["games_started"_stat];
            }
        }
        std::vector<WeeksRecord> records;
        for (auto& [key, record] : m_records) {
            records.push_back(std::move(record));
        }
        return records;
    }

private:
    struct Contest {
        std::size_t places = 0;
        std::vector<std::pair<float, WeeksRecord*>> entrants;
    };

    std::map<std::tuple<int, TeamCode, PlayerId>, WeeksRecord> m_records;
    std::map<std::tuple<int, int, TeamCode, int>, Contest> m_contests;
    Statements m_seen;
    int m_week = 0;
};

class SnapsParser final : public RowParser {
public:
    explicit SnapsParser(const FileContext& file)
        : m_when{file.header}, m_id(file.header, "pfr_player_id"), m_name(file.header, "player"),
          m_position(file.header, "position"),
          m_snaps{{{file.header, "offense_snaps"}, {file.header, "defense_snaps"}}},
          m_shares{{{file.header, "offense_pct"}, {file.header, "defense_pct"}, {file.header, "st_pct"}}} {}

    void parse(const Row& row) override {
        constexpr std::size_t onTheField = 11;
        if (!m_when.isRegular(row)) {
            return;
        }
        const std::array snaps{m_snaps[0].whole(row, 0, 200).value_or(0), m_snaps[1].whole(row, 0, 200).value_or(0)};
        const float share = m_shares[snaps[1] > snaps[0] ? 1 : 0].number(row, false, 0, 100).value_or(0);
        const float special = m_shares[2].number(row, false, 0, 100).value_or(0);
        const std::string_view name = m_name.text(row);
        const std::string position = upperAscii(m_position.text(row));
        if (WeeksRecord* record = m_sums.add(row, m_when, makePlayerId(IdScheme::Pfr, m_id.requiredText(row)),
                                             Fingerprint().add(snaps[0]).add(snaps[1]).value())) {
            record->name = std::max(record->name, std::string(name));
            record->position = std::max(record->position, position);
            for (const auto& [stat, amount] :
                 {std::pair{"snap_games"_stat, share},
                  {"special_snap_games"_stat, special},
                  {"late_snap_games"_stat, m_when.isLate(row) ? share : 0},
                  {"late_games"_stat, 2 * static_cast<float>(m_when.lateness(row)) / (lateWeeks + 1)}}) {
                // In hundredths, so that the order of the rows cannot change the sum.
                float& sum = record->stats[stat];
                sum = (std::round(100 * std::fmax(sum, 0.0F)) + std::round(100 * amount)) / 100;
            }
            m_sums.compete(*record, 0, onTheField, static_cast<float>(snaps[0]));
            m_sums.compete(*record, 1, onTheField, static_cast<float>(snaps[1]));
        }
    }

    std::vector<RecordBatch> takeTables() override { return batchesOf(m_sums.take()); }

private:
    When m_when;
    Field m_id, m_name, m_position;
    std::array<Field, 2> m_snaps;
    std::array<Field, 3> m_shares;
    WeekSums m_sums;
};

/// Weekly rows, or a row for each season.
class PlayerStatsParser final : public RowParser {
public:
    explicit PlayerStatsParser(const FileContext& file)
        : m_when{file.header}, m_stats(file.header), m_id(file.header, "player_id"),
          m_name(file.header, "player_display_name player_name"), m_position(file.header, "position"),
          m_games(file.header, "games") {}

    void parse(const Row& row) override {
        // A row without an id holds what could be credited to nobody.
        if (!isRealGsisId(m_id.text(row)) || !m_when.isRegular(row)) {
            m_hasOtherSeasonTypes |= !m_when.isRegular(row);
            return;
        }
        const int season = m_when.seasonOf(row);
        const PlayerRecord person{.player = makePlayerId(IdScheme::Gsis, m_id.text(row)),
                                  .name = std::string(m_name.text(row)),
                                  .nflversePosition = upperAscii(m_position.text(row))};
        StatLine line = m_stats.read(row, season);
        if (!m_when.week.exists()) {
            const bool isCounted = resolvePosition({.seasonLabels = {person.nflversePosition}}).group != Group::OL;
            line["games"_stat] = isCounted ? m_games.number(row, true, 0, 25).value_or(missing) : missing;
            m_seasons.add({.player = person.player,
                           .season = season,
                           .name = person.name,
                           .team = m_when.team.team(row, season),
                           .stats = line},
                          row.line);
        } else if (WeeksRecord* record = m_sums.add(row, m_when, person.player, Fingerprint().add(line).value())) {
            const float yards = line["pass_yds"_stat] + line["rush_yds"_stat] + line["rec_yds"_stat];
            line["late_yds"_stat] = m_when.isLate(row) ? yards : 0;
            if (std::has_single_bit(static_cast<std::uint64_t>(record->weeks))) {
                record->stats = line;
            } else {
                addStint(record->stats, line);
            }
            record->name = person.name;
            record->position = person.nflversePosition;
            inferStart(*record, line);
        }
        if (!person.name.empty()) {
            m_people.try_emplace(person.player, person);
        }
    }

    std::vector<RecordBatch> takeTables() override {
        if (m_people.empty() && m_hasOtherSeasonTypes) {
            throw UnknownLayout("it has no rows of the regular season alone, which is all that is projected");
        }
        std::vector<PlayerRecord> people;
        for (auto& [id, person] : m_people) {
            people.push_back(std::move(person));
        }
        return m_when.week.exists() ? batchesOf(m_sums.take(), std::move(people))
                                    : batchesOf(m_seasons.take(), std::move(people));
    }

private:
    /// For seasons without snap counts: the busiest at each position are taken to have started.
    void inferStart(WeeksRecord& record, const StatLine& line) {
        using enum Group;
        const Group group = resolvePosition({.seasonLabels = {record.position}}).group;
        float work = 0;
        for (const Stat stat : {"pass_att"_stat, "rush_att"_stat, "rec"_stat, "targets"_stat, "tackles_comb"_stat,
                                "sacks"_stat, "pass_defended"_stat}) {
            work += std::fmax(line[stat], 0.0F);
        }
        constexpr std::array<std::tuple<GroupSet, std::size_t>, 6> units{
            {{{QB}, 1}, {{RB}, 1}, {{WR}, 2}, {{TE}, 1}, {{DL, Edge, LB}, 7}, {{CB, S}, 4}}};
        for (std::size_t unit = 0; unit < units.size(); ++unit) {
            if (const auto& [groups, places] = units[unit]; groups.contains(group)) {
                m_sums.compete(record, static_cast<int>(unit), places, group == DL || group == Edge ? 2 * work : work);
            }
        }
    }

    When m_when;
    NflverseStats m_stats;
    Field m_id, m_name, m_position, m_games;
    WeekSums m_sums;
    UniqueRows<SeasonRecord> m_seasons;
    std::map<PlayerId, PlayerRecord> m_people;
    bool m_hasOtherSeasonTypes = false;
};

class TeamStatsParser final : public RowParser {
public:
    explicit TeamStatsParser(const FileContext& file)
        : m_when{file.header}, m_stats(file.header), m_opponent(file.header, "opponent_team"),
          m_fumblesLost{{{file.header, "sack_fumbles_lost"},
                         {file.header, "rushing_fumbles_lost"},
                         {file.header, "receiving_fumbles_lost"}}} {}

    void parse(const Row& row) override {
        using enum TeamStat;
        const int season = m_when.seasonOf(row);
        const StatLine line = m_stats.read(row, season);
        TeamGameRecord side{.season = season,
                            .week = m_when.week.requiredWhole(row, 1, 30),
                            .team = m_when.team.requiredTeam(row, season),
                            .opponent = m_opponent.requiredTeam(row, season),
                            .type = m_when.isRegular(row) ? "REG" : "POST"};
        TeamLine& stats = side.stats;
        for (const auto& [teamStat, stat] : {std::pair{Completions, "pass_cmp"_stat},
                                             {PassAttempts, "pass_att"_stat},
                                             {PassTouchdowns, "pass_td"_stat},
                                             {Interceptions, "pass_int"_stat},
                                             {Sacks, "pass_sacked"_stat},
                                             {SackYards, "pass_sack_yds"_stat},
                                             {RushAttempts, "rush_att"_stat},
                                             {RushYards, "rush_yds"_stat},
                                             {RushTouchdowns, "rush_td"_stat}}) {
            stats[teamStat] = line[stat];
        }
        stats[FumblesLost] = 0;
        for (const Field& field : m_fumblesLost) {
            stats[FumblesLost] += field.number(row, true, 0, 99).value_or(missing);
        }
        stats[PassYards] = line["pass_yds"_stat] - stats[SackYards];
        stats[Yards] = stats[PassYards] + stats[RushYards];
        stats[Plays] = stats[PassAttempts] + stats[Sacks] + stats[RushAttempts];
        stats[Turnovers] = stats[Interceptions] + stats[FumblesLost];
        // The store finds the game's real id. Until then this tells the rows apart.
        side.game = std::to_string(season) + " " + std::to_string(*side.week);
        m_sides.add(std::move(side), row.line);
    }

    std::vector<RecordBatch> takeTables() override {
        std::vector<TeamGameRecord> sides = m_sides.take();
        std::ranges::for_each(sides, [](TeamGameRecord& side) { side.game.clear(); });
        return batchesOf(std::move(sides));
    }

private:
    When m_when;
    NflverseStats m_stats;
    Field m_opponent;
    std::array<Field, 3> m_fumblesLost;
    UniqueRows<TeamGameRecord> m_sides;
};

} // namespace

std::vector<Layout> nflverseStatLayouts() {
    using enum Source;
    return {makeLayout<SnapsParser>("nflverse's snap counts", SnapCounts,
                                    "season week team pfr_player_id offense_snaps defense_snaps"),
            makeLayout<PlayerStatsParser>("nflverse's player statistics", Nflverse,
                                          "player_id season season_type passing_yards carries receptions"),
            makeLayout<TeamStatsParser>("nflverse's team statistics", Nflverse,
                                        "season week team opponent_team passing_yards carries",
                                        "player_id player_name")};
}

} // namespace hashmark
