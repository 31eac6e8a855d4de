#pragma once

#include "turnover/situation.h"

#include <vector>

namespace hashmark {

/// One way to sort situations into kinds.
struct Breakdown {
    struct Kind {
        /// For an axis, and for a sentence: "3rd & long", "on third and long".
        std::string_view label;
        std::string_view phrase;
    };

    std::string_view key;
    std::string_view title;
    std::vector<Kind> kinds;
    std::size_t (*kindOf)(const Situation&) = nullptr;
};

/// Down and distance, field position, quarter, and score.
const std::vector<Breakdown>& breakdowns();

} // namespace hashmark
