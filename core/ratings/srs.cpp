#include "ratings/srs.h"

namespace hashmark {
namespace {

struct Side {
    double rating = 0;
    /// For each game, its points above the league's mean (negated for a defence) and the side that it faced.
    std::vector<std::pair<double, const Side*>> games;
};

/// Refits every rating to its opponents' present ones, and returns the largest move.
double refit(std::vector<Side>& sides) {
    double largestMove = 0;
    for (Side& side : sides) {
        double sum = 0;
        for (const auto& [surplus, opponent] : side.games) {
            sum += surplus + opponent->rating;
        }
        const double rating = sum / static_cast<double>(side.games.size());
        largestMove = std::max(largestMove, std::abs(rating - side.rating));
        side.rating = rating;
    }
    return largestMove;
}

double meanRating(const std::vector<Side>& sides) {
    double sum = 0;
    for (const Side& side : sides) {
        sum += side.rating;
    }
    return sum / static_cast<double>(sides.size());
}

} // namespace

std::map<TeamCode, SimpleRating> simpleRatings(std::span<const Game> games) {
    std::map<TeamCode, std::size_t> indices;
    double meanPoints = 0;
    for (const Game& game : games) {
        indices.try_emplace(game.home, indices.size());
        indices.try_emplace(game.away, indices.size());
        meanPoints += (game.homeStats[TeamStat::Points] + game.awayStats[TeamStat::Points]) /
                      static_cast<double>(2 * games.size());
    }
    std::vector<Side> offences(indices.size());
    std::vector<Side> defences(indices.size());
    const auto addScore = [&](const TeamCode& scorer, const TeamCode& conceder, double points) {
        Side& offence = offences[indices[scorer]];
        Side& defence = defences[indices[conceder]];
        offence.games.emplace_back(points - meanPoints, &defence);
        defence.games.emplace_back(meanPoints - points, &offence);
    };
    for (const Game& game : games) {
        addScore(game.home, game.away, game.homeStats[TeamStat::Points]);
        addScore(game.away, game.home, game.awayStats[TeamStat::Points]);
    }

    constexpr int maxRounds = 500;
    for (int round = 0; round < maxRounds; ++round) {
        const double offenceMove = refit(offences);
        if (std::max(offenceMove, refit(defences)) < 1e-6) {
            break;
        }
    }

    const double meanOffence = meanRating(offences);
    const double meanDefence = meanRating(defences);
    std::map<TeamCode, SimpleRating> ratings;
    for (const auto& [team, index] : indices) {
        ratings[team] = {static_cast<float>(offences[index].rating - meanOffence),
                         static_cast<float>(defences[index].rating - meanDefence)};
    }
    return ratings;
}

} // namespace hashmark
