#pragma once

#include "football/league.h"

namespace hashmark {

/// Points per game better than an average team, against average opponents. Higher is better on both sides.
struct SimpleRating {
    float offence = missing;
    float defence = missing;
};

/// Drinen's Simple Rating System: the ratings that best explain each side's points in a season's games.
std::map<TeamCode, SimpleRating> simpleRatings(std::span<const Game> games);

} // namespace hashmark
