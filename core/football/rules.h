#pragma once

#include <cstdint>
#include <string_view>

namespace hashmark {

/// The seasons, and years of a draft, that a file may speak of.
inline constexpr int earliestYear = 1920;
inline constexpr int latestYear = 2100;

/// What a column may hold.
struct Rule {
    enum class Format : std::uint8_t { Plain, Id, Player, Team, Teams, Date, Flag, Keyword, Alignment };

    Format format = Format::Plain;
    double min = -1e6;
    double max = 1e6;
    bool required = false;
    /// For a line of statistics: what each of its columns' names starts with.
    std::string_view prefix = {};
};

namespace rules {

using enum Rule::Format;
constexpr Rule between(double min, double max) {
    return {Plain, min, max};
}
constexpr Rule required(Rule rule) {
    rule.required = true;
    return rule;
}
constexpr Rule prefixed(std::string_view prefix) {
    return {.prefix = prefix};
}
inline constexpr Rule any{};
inline constexpr Rule count = between(0, 1e6);
inline constexpr Rule year = between(earliestYear, latestYear);
inline constexpr Rule season = required(year);
inline constexpr Rule player = required({Player});
inline constexpr Rule team = required({Team});
inline constexpr Rule date{Date};
inline constexpr Rule keyword{Keyword};

} // namespace rules

} // namespace hashmark
