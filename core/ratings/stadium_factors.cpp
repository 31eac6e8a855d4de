#include "ratings/stadium_factors.h"

#include "numerics/statistics.h"

namespace hashmark {
namespace {

constexpr int trailingSeasons = 5;
constexpr double minTeams = 4;

/// A factor, and the variance that chance alone gives it.
struct Estimate {
    StadiumFactor factor;
    double noise = 0;
};
using Estimates = std::map<TeamCode, Estimate>;

Estimates measureSeason(const std::vector<Game>& games, TeamStat stat) {
    struct Splits {
        Moments homeFor, homeAgainst, awayFor, awayAgainst;
    };
    std::map<std::string_view, Splits> splits;
    Moments totals;
    for (const Game& game : games) {
        const double home = game.homeStats[stat];
        const double away = game.awayStats[stat];
        if (!game.neutral && isKnown(home + away)) {
            Splits& host = splits[game.home];
            Splits& visitor = splits[game.away];
            host.homeFor.add(home);
            host.homeAgainst.add(away);
            visitor.awayFor.add(away);
            visitor.awayAgainst.add(home);
            totals.add(home + away);
        }
    }
    Estimates estimates;
    const auto teams = static_cast<double>(splits.size());
    for (const auto& [team, split] : splits) {
        const HomeAndAway means{split.homeFor.mean(), split.homeAgainst.mean(), split.awayFor.mean(),
                                split.awayAgainst.mean()};
        if (teams >= minTeams && means.homeFor + means.homeAgainst > 0 && means.awayFor + means.awayAgainst > 0) {
            // Omega moves half as far as the ratio of home to away.
            const double relativeVariance = totals.variance() / (totals.mean() * totals.mean());
            const double noise = relativeVariance * (1 / split.homeFor.count() + 1 / split.awayFor.count()) / 4;
            estimates.emplace(team, Estimate{thornPalmerFactor(means, totals.mean() / 2, teams), noise});
        }
    }
    return estimates;
}

Estimates trailingMean(const std::map<int, Estimates>& seasons, int last) {
    struct Sums {
        Moments offence, defence, noise;
    };
    std::map<TeamCode, Sums> sums;
    for (auto season = seasons.upper_bound(last - trailingSeasons); season != seasons.upper_bound(last); ++season) {
        for (const auto& [team, estimate] : season->second) {
            Sums& sum = sums[team];
            sum.offence.add(estimate.factor.offence);
            sum.defence.add(estimate.factor.defence);
            sum.noise.add(estimate.noise);
        }
    }
    Estimates means;
    for (const auto& [team, sum] : sums) {
        means[team] = {{sum.offence.mean(), sum.defence.mean()}, sum.noise.mean() / sum.noise.count()};
    }
    return means;
}

/// Empirical Bayes: only the spread between teams that exceeds their noise is taken to be real. Ratios of rare counts
/// have heavy tails, so it must exceed it by two standard errors.
void shrinkTowardOne(Estimates& estimates) {
    Moments factors;
    Moments noise;
    for (const auto& [team, estimate] : estimates) {
        factors.add((estimate.factor.offence + estimate.factor.defence) / 2);
        noise.add(estimate.noise);
    }
    const double realVariance =
        factors.variance() - noise.mean() * (1 + 2 * std::sqrt(2 / std::max(noise.count(), 1.0)));
    for (auto& [team, estimate] : estimates) {
        const double kept = realVariance > 0 ? realVariance / (realVariance + estimate.noise) : 0;
        estimate.factor = {std::lerp(1.0, estimate.factor.offence, kept),
                           std::lerp(1.0, estimate.factor.defence, kept)};
    }
}

std::optional<TeamStat> wholeOf(TeamStat part) {
    using enum TeamStat;
    if (part == PassYards || part == RushYards) {
        return Yards;
    }
    return part == Interceptions || part == FumblesLost ? std::optional(Turnovers) : std::nullopt;
}

} // namespace

StadiumFactor thornPalmerFactor(const HomeAndAway& team, double leagueMean, double teams) {
    const double others = teams - 1;
    const double ratio = (team.homeFor + team.homeAgainst) / (team.awayFor + team.awayAgainst);
    const double own = ratio * teams / (others + ratio);
    const double elsewhere = 1 - (own - 1) / others;

    // A team never faces its own offence or defence, so each one's rating depends on the other's.
    const auto schedule = [&](double rating) { return 1 + (rating - 1) / others; };
    double offence = 1;
    double defence = 1;
    for (int round = 0; round < 6; ++round) {
        offence = (team.awayFor / elsewhere + team.homeFor / own) * schedule(defence) / (2 * leagueMean);
        defence = (team.awayAgainst / elsewhere + team.homeAgainst / own) * schedule(offence) / (2 * leagueMean);
    }
    return {(own + elsewhere) / (2 * schedule(defence)), (own + elsewhere) / (2 * schedule(offence))};
}

StadiumFactors::StadiumFactors(const std::map<int, Season>& seasons) {
    // Wholes come before their parts in TeamStat, so a part can start from its whole's factors.
    for (std::size_t index = 0; index < teamStatKeys.size(); ++index) {
        const auto stat = static_cast<TeamStat>(index);
        std::map<int, Estimates> measured;
        for (const auto& [year, season] : seasons) {
            measured[year] = measureSeason(season.games, stat);
            std::map<TeamCode, Factors>& factors = m_factors[year];
            if (const std::optional<TeamStat> whole = wholeOf(stat)) {
                for (auto& [team, known] : factors) {
                    known[index] = known[static_cast<std::size_t>(*whole)];
                }
            }
            Estimates estimates = trailingMean(measured, year);
            shrinkTowardOne(estimates);
            for (const auto& [team, estimate] : estimates) {
                factors[team][index] = estimate.factor;
            }
        }
    }
}

const StadiumFactors::Factors& StadiumFactors::of(const TeamCode& team, int season) const {
    static const Factors neutral{};
    const auto later = m_factors.upper_bound(season);
    if (later == m_factors.begin()) {
        return neutral;
    }
    const auto found = std::prev(later)->second.find(team);
    return found != std::prev(later)->second.end() ? found->second : neutral;
}

double omegaOf(const StadiumFactors::Factors& factors, Stat stat, Group group) {
    const std::optional<TeamStat> venue = info(stat).venue;
    const StadiumFactor omega = venue ? factors[static_cast<std::size_t>(*venue)] : StadiumFactor();
    return defensiveGroups.contains(group) ? omega.defence : omega.offence;
}

} // namespace hashmark
