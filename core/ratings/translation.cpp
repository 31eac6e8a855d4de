#include "ratings/translation.h"

namespace hashmark {
namespace {

/// A season's rate counts as much as the earlier ones when this many players had some of the statistic.
constexpr double playersForHalfWeight = 20;

struct Tally {
    double total = 0;
    double games = 0;
    double playersWithSome = 0;
};

struct SeasonTally {
    std::array<Tally, catalogue::rows.size()> stats;
    double games = 0;
    double players = 0;

    void add(const PlayerSeason& line, std::span<const Stat> wanted) {
        const double played = std::fmax(line.stats["games"_stat], 1.0F);
        games += played;
        ++players;
        for (const Stat stat : wanted) {
            if (const float value = line.stats[stat]; isKnown(value)) {
                Tally& tally = stats[static_cast<std::size_t>(stat)];
                tally.total += value;
                tally.games += played;
                tally.playersWithSome += value != 0 ? 1 : 0;
            }
        }
    }
};

/// Every passer, kicker or punter has some of his own statistics, so a sparse column of theirs does not lean.
double coverageNeeded(Stat stat, Group group) {
    const GroupSet groups = info(stat).groups;
    const auto sharing = std::ranges::count_if(projectedGroups, [&](Group other) { return groups.contains(other); });
    return (sharing == 1 && groups.contains(group)) || info(stat).kind == StatKind::Honour ? 0.25 : 0.7;
}

} // namespace

Translation::Translation(const League& league, const StadiumFactors& stadiums, Group group, int baseSeason)
    : m_league(league), m_stadiums(stadiums), m_group(group), m_stats(statsOf(group)), m_baseSeason(baseSeason) {
    std::map<int, SeasonTally> tallies;
    for (const Player& player : league.players()) {
        for (const PlayerSeason& line : player.seasons) {
            if (line.position.group == group) {
                tallies[line.season].add(line, m_stats);
            }
        }
    }
    StatLine rates;
    for (const auto& [season, sums] : tallies) {
        Year& year = m_years[season];
        const double places = sums.players * league.seasonLength(season);
        for (const Stat stat : m_stats) {
            const Tally& tally = sums.stats[static_cast<std::size_t>(stat)];
            const double coverage = tally.games / sums.games;
            year.recorded[static_cast<std::size_t>(stat)] = coverage >= coverageNeeded(stat, group);
            if (year.recorded[static_cast<std::size_t>(stat)] && tally.total > 0) {
                const double rate = tally.total / coverage / places;
                const double weight = tally.playersWithSome / (tally.playersWithSome + playersForHalfWeight);
                rates[stat] = static_cast<float>(isKnown(rates[stat]) ? std::lerp(rates[stat], rate, weight) : rate);
            }
        }
        year.rates = rates;
    }
}

const Translation::Year& Translation::latestBy(int season) const {
    static const Year none;
    const auto later = m_years.upper_bound(season);
    return later == m_years.begin() ? none : std::prev(later)->second;
}

bool Translation::isRecorded(Stat stat, int season) const {
    return latestBy(season).recorded[static_cast<std::size_t>(stat)];
}

StatLine Translation::factors(const TeamCode& team, int season) const {
    const StatLine& baseRates = latestBy(m_baseSeason).rates;
    const StatLine& rates = latestBy(season).rates;
    const StadiumFactors::Factors& stadium = m_stadiums.of(team, season);
    const float length = neutralGames / static_cast<float>(m_league.seasonLength(season));
    StatLine result;
    for (const Stat stat : m_stats) {
        const StatInfo& about = info(stat);
        result[stat] = about.isVolume() || about.kind == StatKind::Games ? length : 1;
        if (about.isVolume()) {
            const double theta = isKnown(baseRates[stat] / rates[stat]) ? baseRates[stat] / rates[stat] : 1;
            result[stat] *= static_cast<float>(std::sqrt(theta / omegaOf(stadium, stat, m_group)));
        }
    }
    return result;
}

} // namespace hashmark
