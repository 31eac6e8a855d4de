#pragma once

#include "football/stats.h"

namespace hashmark {

/// A fantasy league's points for each statistic.
class Scoring {
public:
    /// Half a point a catch.
    Scoring() : Scoring("half") {}
    /// "standard", "half" or "ppr", then any changes to it, as in "ppr pass_td=6 fumbles=0". Throws
    /// `std::invalid_argument`, naming the word that it cannot read.
    explicit Scoring(std::string_view text);

    /// Missing if the line records none of what scores.
    [[nodiscard]] float points(const StatLine& line) const;

private:
    std::vector<std::pair<Stat, float>> m_weights;
};

} // namespace hashmark
