#include "ingest/demo/demo_league.h"

#include "ingest/demo/colleges.h"
#include "ingest/demo/match.h"

#include <deque>
#include <format>
#include <numeric>

namespace hashmark::demo {
namespace {

/// Seasons of drafts and retirements before the first one played, so that it opens with veterans.
constexpr int warmUpSeasons = 14;
constexpr std::size_t draftRounds = 7;

struct Club {
    TeamName name;
    double stadium = 1;
    std::string coach;
    DepthChart chart;
    TeamSeasonRecord record;
};

class Simulation {
public:
    explicit Simulation(const DemoOptions& options) : m_random(options.seed), m_names(m_random.fork(0)) {
        for (std::size_t i = 0; i < options.teams; ++i) {
            m_clubs.push_back({m_names.team(), std::exp(m_random.normal(0, 0.1)), m_names.person(), {}, {}});
        }
    }

    void offSeason(int season) {
        std::vector<std::pair<double, std::pair<Athlete*, Club*>>> rookies;
        for (Club& club : m_clubs) {
            if (club.record.losses > club.record.wins && m_random.chance(0.4)) {
                club.coach = m_names.person();
            }
            for (const Slot& slot : rosterSlots()) {
                std::vector<Athlete*>& players = club.chart[static_cast<std::size_t>(slot.group)];
                std::erase_if(players, [&](const Athlete* player) { return leaves(*player, season); });
                while (players.size() < slot.places) {
                    players.push_back(&m_athletes.emplace_back(slot, season, m_athletes.size() + 1, m_names, m_random));
                    const double scouted = m_random.normal(players.back()->talent, 0.7) - (slot.places == 1 ? 1.5 : 0);
                    rookies.push_back({-scouted, {players.back(), &club}});
                }
            }
        }
        std::ranges::sort(rookies, {}, [](const auto& rookie) { return rookie.first; });
        for (std::size_t pick = 0; pick < std::min(rookies.size(), draftRounds * m_clubs.size()); ++pick) {
            const auto [rookie, club] = rookies[pick].second;
            rookie->bio.draftYear = season;
            rookie->bio.draftRound = static_cast<int>(pick / m_clubs.size()) + 1;
            rookie->bio.draftPick = static_cast<int>(pick) + 1;
            rookie->bio.draftTeam = club->name.code;
        }
        tradeVeterans(season);
        for (Club& club : m_clubs) {
            for (std::vector<Athlete*>& players : club.chart) {
                for (Athlete* player : players) {
                    player->beginSeason(season, m_random);
                }
                std::ranges::sort(players, std::greater(), &Athlete::ability);
            }
        }
    }

    void playSeason(int season, bool keepsPlays) {
        for (Club& club : m_clubs) {
            TeamSeasonRecord& record = club.record = {season, club.name.code, club.name.name, club.coach, "4-3"};
            record.games = record.wins = record.losses = record.ties = record.pointsFor = record.pointsAgainst = 0;
        }
        std::vector<std::size_t> order(m_clubs.size());
        std::ranges::iota(order, 0);
        std::vector<int> homeGames(m_clubs.size());
        for (int week = 1; week <= plannedGames(season); ++week) {
            std::ranges::shuffle(order, m_random.engine());
            for (std::size_t i = 0; i + 1 < order.size(); i += 2) {
                const bool firstHosts = homeGames[order[i]] <= homeGames[order[i + 1]];
                const std::size_t host = order[firstHosts ? i : i + 1];
                ++homeGames[host];
                playGame(season, week, m_clubs[host], m_clubs[order[firstHosts ? i + 1 : i]], keepsPlays);
            }
        }
        for (const Slot& slot : rosterSlots()) {
            recordPlayers(season, slot);
        }
        for (const Club& club : m_clubs) {
            m_teamSeasons.push_back(club.record);
        }
    }

    DemoLeague finish(const DemoOptions& options) {
        const int nextSeason = options.lastSeason + 1;
        for (std::size_t i = 0; i + 1 < m_clubs.size(); i += 2) {
            schedule(nextSeason, 1, m_clubs[i], m_clubs[i + 1]);
        }
        DemoLeague colleges =
            options.hasColleges ? simulateColleges(m_athletes, options, m_names, m_random.fork(1)) : DemoLeague();
        std::vector<PlayerRecord> players;
        for (Athlete& athlete : m_athletes) {
            players.push_back(std::move(athlete.bio));
        }
        DemoLeague league{.conferenceLevels = colleges.conferenceLevels};
        league.tables.emplace_back(std::move(players));
        league.tables.emplace_back(std::move(m_teamSeasons));
        league.tables.emplace_back(std::move(m_games));
        league.tables.emplace_back(std::move(m_playerSeasons));
        league.tables.emplace_back(std::move(m_plays));
        std::ranges::move(colleges.tables, std::back_inserter(league.tables));
        for (const Club& club : m_clubs) {
            league.stadiumEffects[club.name.code] = club.stadium;
        }
        return league;
    }

private:
    bool leaves(const Athlete& player, int season) {
        const double promise = player.talent + player.form + ageEffect(*player.slot, player.age(season) + 1);
        const double yearsPastPeak = std::max(player.age(season) - player.slot->peakAge, 0);
        return m_random.chance(0.015 + 1 / (1 + std::exp(2.6 * promise + 1.6 - 0.26 * yearsPastPeak)));
    }

    void tradeVeterans(int season) {
        for (Club& club : m_clubs) {
            for (std::size_t group = 0; group < club.chart.size(); ++group) {
                for (Athlete*& player : club.chart[group]) {
                    std::vector<Athlete*>& others = m_clubs[m_random.below(m_clubs.size())].chart[group];
                    Athlete*& other = others[m_random.below(others.size())];
                    const bool veterans = std::max(player->bio.firstSeason, other->bio.firstSeason) < season - 1;
                    if (veterans && m_random.chance(0.22 / std::max(player->ability, 1.0))) {
                        std::swap(player, other);
                    }
                }
            }
        }
    }

    static void addResult(TeamSeasonRecord& record, int scored, int conceded) {
        ++*record.games;
        *record.wins += scored > conceded ? 1 : 0;
        *record.losses += scored < conceded ? 1 : 0;
        *record.ties += scored == conceded ? 1 : 0;
        *record.pointsFor += scored;
        *record.pointsAgainst += conceded;
    }

    GameRecord& schedule(int season, int week, const Club& home, const Club& away) {
        GameRecord& game = m_games.emplace_back();
        game.game = std::format("{}_{:02}_{}_{}", season, week, away.name.code, home.name.code);
        game.season = season;
        game.week = week;
        game.type = "REG";
        game.home = home.name.code;
        game.away = away.name.code;
        return game;
    }

    void playGame(int season, int week, Club& home, Club& away, bool keepsPlays) {
        GameRecord& game = schedule(season, week, home, away);
        GamePlays* log =
            keepsPlays ? &m_plays.emplace_back(GamePlays{game.game, season, week, false, "", game.home, game.away})
                       : nullptr;
        const Lineup hosts(home.chart, m_random);
        const Lineup visitors(away.chart, m_random);
        const std::array<TeamLine, 2> lines = playMatch(hosts, visitors, home.stadium, m_random, log);
        game.homeStats = lines[0];
        game.awayStats = lines[1];
        game.homeScore = static_cast<int>(lines[0][TeamStat::Points]);
        game.awayScore = static_cast<int>(lines[1][TeamStat::Points]);
        addResult(home.record, *game.homeScore, *game.awayScore);
        addResult(away.record, *game.awayScore, *game.homeScore);
    }

    void awardValue(Athlete& player, int season) {
        const Slot& slot = *player.slot;
        const double starts = player.stats["games_started"_stat];
        const double time = (0.85 * starts + 0.15 * player.stats["games"_stat]) / plannedGames(season);
        const double rate = (slot.group == Group::QB ? 1.5 : 1) * 5.2 * std::exp(0.3 * player.ability);
        const double value = slot.places == 1 ? 2.4 + 0.6 * player.ability : time * rate;
        player.stats["av"_stat] = static_cast<float>(std::max(std::round(value * m_random.normal(1, 0.1)), 0.0));
    }

    void recordPlayers(int season, const Slot& slot) {
        std::vector<std::pair<Athlete*, const Club*>> players;
        for (const Club& club : m_clubs) {
            for (Athlete* player : club.chart[static_cast<std::size_t>(slot.group)]) {
                if (player->stats["games"_stat] > 0) {
                    awardValue(*player, season);
                    players.emplace_back(player, &club);
                }
            }
        }
        std::ranges::stable_sort(players, std::greater(),
                                 [](const auto& entry) { return entry.first->stats["av"_stat]; });
        const std::size_t starters = slot.starters * m_clubs.size();
        for (std::size_t rank = 0; rank < players.size(); ++rank) {
            const auto [player, club] = players[rank];
            player->stats["pro_bowl"_stat] = rank < starters / 8 ? 1 : 0;
            player->stats["all_pro"_stat] = rank < starters / 32 ? 1 : 0;
            m_playerSeasons.push_back({player->bio.player, season, player->bio.name, club->name.code, club->name.code,
                                       player->age(season), season - *player->bio.firstSeason, std::string(slot.label),
                                       "", player->stats});
        }
    }

    Random m_random;
    Names m_names;
    std::vector<Club> m_clubs;
    /// A deque, because depth charts point into it.
    std::deque<Athlete> m_athletes;
    std::vector<SeasonRecord> m_playerSeasons;
    std::vector<TeamSeasonRecord> m_teamSeasons;
    std::vector<GameRecord> m_games;
    std::vector<GamePlays> m_plays;
};

} // namespace
} // namespace hashmark::demo

hashmark::DemoLeague hashmark::simulateDemoLeague(const DemoOptions& options, const Task& task) {
    demo::Simulation simulation(options);
    const double seasons = options.lastSeason - options.firstSeason + 1;
    for (int season = options.firstSeason - demo::warmUpSeasons; season <= options.lastSeason; ++season) {
        task.report(std::max(season - options.firstSeason, 0) / seasons, "Playing the demo league");
        simulation.offSeason(season);
        if (season >= options.firstSeason) {
            simulation.playSeason(season, season > options.lastSeason - options.seasonsOfPlays);
        }
    }
    return simulation.finish(options);
}
