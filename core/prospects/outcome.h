#pragma once

#include "prospects/prospect.h"

namespace hashmark {

inline constexpr auto fateNames = std::to_array<std::string_view>({"Starter", "Star", "Washout"});
inline constexpr auto fateDefinitions = std::to_array<std::string_view>(
    {"Starts eight games in one of his first three seasons; a kicker or punter plays in eight",
     "Makes the Pro Bowl, or reaches an Approximate Value of 10, in one of his first three seasons",
     "Plays fewer than 16 games in his first three seasons, and never becomes a starter"});

/// What came of a prospect in his first seasons. All is zero for one who never played.
struct Outcome {
    /// Of the seasons up to `through` alone.
    Outcome(const Prospect& prospect, int through);

    /// How many of the three are over.
    int seasons = 0;
    float value = 0, games = 0, fantasy = 0;
    bool isStarter = false, isStar = false;

    [[nodiscard]] bool isComplete() const { return seasons == rookieSeasons; }
    /// In the order of `fateNames`.
    [[nodiscard]] std::array<bool, fateNames.size()> fates() const {
        return {isStarter, isStar, !isStarter && games < 16};
    }
};

} // namespace hashmark
