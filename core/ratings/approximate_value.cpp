#include "ratings/approximate_value.h"

#include "numerics/parallel.h"
#include "numerics/statistics.h"

#include <functional>
#include <set>

namespace hashmark {
namespace {

constexpr std::size_t playersOfAWholeTeam = 25;

/// The things that a team's points are shared out by.
enum Pot : std::uint8_t { Blocking, Rushing, Passing, Receiving, FrontSeven, Secondary, Punting, Kicking, PotCount };
using Claims = std::array<double, PotCount>;

double orZero(const PlayerSeason& line, Stat stat) {
    return isKnown(line.stats[stat]) ? line.stats[stat] : 0;
}

double blockingClaim(const PlayerSeason& line) {
    const auto of = [&](Stat stat) { return orZero(line, stat); };
    if (line.position.group == Group::OL) {
        const double honour = std::max({1.0, 1.9 * of("all_pro"_stat), 1.3 * of("pro_bowl"_stat)});
        return (of("games"_stat) + 5 * of("games_started"_stat) * (line.position.role == Role::Tackle ? 1.2 : 1)) *
               honour;
    }
    const bool blocks = line.position.group == Group::TE || line.position.role == Role::Fullback;
    return blocks ? of("games"_stat) + 5 * of("games_started"_stat) * (line.position.group == Group::TE ? 0.2 : 0.3)
                  : 0;
}

Claims claimsOf(const PlayerSeason& line) {
    const auto of = [&](Stat stat) { return orZero(line, stat); };
    Claims claims{blockingClaim(line),
                  of("rush_yds"_stat),
                  of("pass_yds"_stat),
                  of("rec_yds"_stat),
                  0,
                  0,
                  of("punts"_stat),
                  of("xpa"_stat) + 3 * of("fga"_stat)};
    const Group group = line.position.group;
    if (defensiveGroups.contains(group)) {
        const bool isBack = group == Group::CB || group == Group::S;
        const double perTackle = line.position.role < Role::OutsideLinebacker ? 0.6 : 0.3;
        claims[isBack ? Secondary : FrontSeven] = of("games"_stat) + 5 * of("games_started"_stat) + of("sacks"_stat) +
                                                  4 * (of("fum_rec"_stat) + of("def_int"_stat)) +
                                                  5 * (of("fum_rec_td"_stat) + of("def_int_td"_stat)) +
                                                  (isBack ? 0 : perTackle * of("tackles_solo"_stat)) +
                                                  std::max(120 * of("all_pro"_stat), 40 * of("pro_bowl"_stat));
    }
    return claims;
}

/// Each of his teams, and the share of his season that he spent there.
std::vector<std::pair<TeamCode, double>> teamSharesOf(const PlayerSeason& line) {
    std::vector<std::pair<TeamCode, double>> shares;
    double games = 0;
    for (const Stint& stint : line.stints) {
        games += stint.games;
    }
    if (!isKnown(games) || games == 0) {
        return {{line.team, 1}};
    }
    for (const Stint& stint : line.stints) {
        shares.emplace_back(stint.team, stint.games / games);
    }
    return shares;
}

/// One season: what each team has to share, and the league's rates.
class SeasonValues {
public:
    SeasonValues(const SeasonSetting& setting, std::span<const PlayerSeason* const> lines)
        : m_games(setting.games), m_played(setting.shareOfSeason) {
        std::ranges::fill(m_totals.values(), 0.0F);
        for (const PlayerSeason* line : lines) {
            const Claims claims = claimsOf(*line);
            for (const auto& [code, share] : teamSharesOf(*line)) {
                Team& team = m_teams[code];
                ++team.players;
                std::ranges::transform(team.claims, claims, team.claims.begin(),
                                       [share = share](double sum, double claim) { return sum + share * claim; });
            }
            std::ranges::transform(m_totals.values(), line->stats.expanded().values(), m_totals.values().begin(),
                                   [](float sum, float value) { return isKnown(value) ? sum + value : sum; });
        }
        std::erase_if(m_teams, [&](const auto& entry) {
            const TeamSeasonRecord* record =
                setting.teams.contains(entry.first) ? &setting.teams.at(entry.first) : nullptr;
            return entry.second.players < playersOfAWholeTeam || record == nullptr || !record->pointsFor ||
                   !record->pointsAgainst || record->games <= 0;
        });
        fillPots(setting.teams);
    }

    [[nodiscard]] float valueOf(const PlayerSeason& line) const {
        const Claims claims = claimsOf(line);
        double value = orZero(line, "punt_ret_td"_stat) + orZero(line, "kick_ret_td"_stat) + bonusOf(line);
        for (const auto& [code, share] : teamSharesOf(line)) {
            const auto team = m_teams.find(code);
            if (team == m_teams.end() || !isKnown(line.stats["games"_stat])) {
                return missing;
            }
            for (std::size_t pot = 0; pot < PotCount; ++pot) {
                value +=
                    m_played * share * claims[pot] * team->second.pots[pot] / std::max(team->second.claims[pot], 1.0);
            }
        }
        return static_cast<float>(std::round(value) + 0.0);
    }

private:
    struct Team {
        std::size_t players = 0;
        Claims claims{};
        Claims pots{};
    };

    void fillPots(const std::map<TeamCode, TeamSeasonRecord>& records) {
        // Points per drive, or per game unless every team's drives are known.
        const bool hasDrives = std::ranges::all_of(m_teams, [&](const auto& entry) {
            const TeamSeasonRecord& record = records.at(entry.first);
            return record.offence[TeamStat::Drives] > 0 && record.opponents[TeamStat::Drives] > 0;
        });
        const auto rates = [&](const TeamCode& code) {
            const TeamSeasonRecord& record = records.at(code);
            const auto chances = [&](const TeamLine& side) {
                return hasDrives ? double{side[TeamStat::Drives]} : *record.games;
            };
            return std::pair(*record.pointsFor / chances(record.offence),
                             *record.pointsAgainst / chances(record.opponents));
        };
        Moments usual;
        for (const auto& [code, team] : m_teams) {
            usual.add(rates(code).first);
        }
        for (auto& [code, team] : m_teams) {
            const double offence = 100 * rates(code).first / std::max(usual.mean(), 1e-9);
            const double allowed = std::max(rates(code).second / std::max(usual.mean(), 1e-9), 0.3);
            const double defence = std::max(100 * (1 + 2 * allowed - allowed * allowed) / (2 * allowed), 0.0);
            const double skill = offence * 6 / 11;
            const double rushing =
                skill * 0.22 * team.claims[Rushing] / std::max(team.claims[Rushing] + team.claims[Passing], 1.0) / 0.37;
            team.pots = {offence * 5 / 11,
                         rushing,
                         0.26 * (skill - rushing),
                         0.74 * (skill - rushing),
                         defence * 2 / 3,
                         defence / 3,
                         1.65 * 4 / 3,
                         2.35 * 4 / 3};
            // Five linemen started every game, even where the data does not say who.
            team.claims[Blocking] = std::max(team.claims[Blocking], 34 * m_games);
        }
    }

    /// For efficiency above or below the league's, in points.
    [[nodiscard]] double bonusOf(const PlayerSeason& line) const {
        const auto of = [&](Stat stat) { return orZero(line, stat); };
        const auto surplus = [&](Stat made, Stat tries) {
            return m_totals[tries] > 0 ? of(made) - of(tries) * m_totals[made] / m_totals[tries] : 0;
        };
        double bonus = (0.06 * surplus("punt_yds"_stat, "punts"_stat) +
                        2.4 * (surplus("xpm"_stat, "xpa"_stat) + 3 * surplus("fgm"_stat, "fga"_stat))) *
                       4 / 3 / m_games * m_played;
        if (of("pass_att"_stat) >= 25 * m_games) {
            const double edge =
                (surplus("pass_yds"_stat, "pass_att"_stat) + 20 * surplus("pass_td"_stat, "pass_att"_stat) -
                 45 * surplus("pass_int"_stat, "pass_att"_stat)) /
                of("pass_att"_stat);
            bonus += m_played * edge * (edge > 0 ? 0.5 : 2);
        }
        if (of("rush_att"_stat) >= 12.5 * m_games) {
            const double edge = surplus("rush_yds"_stat, "rush_att"_stat) / of("rush_att"_stat);
            bonus += m_played * edge * (edge > 0 ? 0.75 : 2);
        }
        return bonus;
    }

    double m_games;
    double m_played;
    StatLine m_totals;
    std::map<TeamCode, Team> m_teams;
};

std::vector<std::vector<float>> valuesOfSeasons(const League& league, const std::function<bool(int)>& isWanted) {
    struct Played {
        std::vector<const PlayerSeason*> lines;
        std::vector<float*> values;
    };
    std::vector<std::vector<float>> values;
    std::map<int, Played> seasons;
    for (const Player& player : league.players()) {
        float* value = values.emplace_back(player.seasons.size(), missing).data();
        for (const PlayerSeason& line : player.seasons) {
            Played& played = seasons[line.season];
            played.lines.push_back(&line);
            played.values.push_back(value++);
        }
    }
    parallelFor(seasons.size(), [&](std::size_t index) {
        const auto& [season, played] = *std::next(seasons.begin(), static_cast<std::ptrdiff_t>(index));
        // Without yards, as in a season of snap counts alone, half of the offence could not be valued.
        const auto hasYards = [](const PlayerSeason* line) { return line->stats["rec_yds"_stat] > 0; };
        const float share = league.shareOfSeasonPlayed("", season);
        if (isWanted(season) && share > 0 && std::ranges::any_of(played.lines, hasYards)) {
            const std::vector<float> found = valuesOfLines(
                {league.seasons().at(season).teams, static_cast<float>(league.seasonLength(season)) * share, share},
                played.lines);
            for (std::size_t i = 0; i < found.size(); ++i) {
                *played.values[i] = found[i];
            }
        }
    });
    return values;
}

} // namespace

std::vector<float> valuesOfLines(const SeasonSetting& setting, std::span<const PlayerSeason* const> lines) {
    const SeasonValues season(setting, lines);
    std::vector<float> values(lines.size());
    std::ranges::transform(lines, values.begin(), [&](const PlayerSeason* line) { return season.valueOf(*line); });
    return values;
}

std::vector<std::vector<float>> approximateValues(const League& league, int first, int last) {
    return valuesOfSeasons(league, [=](int season) { return season >= first && season <= last; });
}

League withApproximateValues(League league) {
    std::set<int> lacking;
    for (const Player& player : league.players()) {
        for (const PlayerSeason& line : player.seasons) {
            if (!isKnown(line.stats["av"_stat])) {
                lacking.insert(line.season);
            }
        }
    }
    const std::vector<std::vector<float>> values =
        valuesOfSeasons(league, [&](int season) { return lacking.contains(season); });
    return std::move(league).withValues(values);
}

} // namespace hashmark
