#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hashmark {

/// Where an import came from. Where rows disagree, the source listed first wins.
/// `SnapCounts` is nflverse's too, but knows better than its statistics who played and who started. `Inferred` is for
/// rows that are worked out from others.
enum class Source : std::uint8_t {
    HashmarkTable,
    Pfr,
    SnapCounts,
    Nflverse,
    Nflscrapr,
    SportsReference,
    Cfbd,
    Sportsdataverse,
    Demo,
    Inferred
};

/// How each source is written in the database, and for people.
inline constexpr auto sourceNames =
    std::to_array<std::string_view>({"table", "pfr", "snaps", "nflverse", "nflscrapr", "sports-reference", "cfbd",
                                     "sportsdataverse", "demo", "inferred"});
inline constexpr auto sourceTitles =
    std::to_array<std::string_view>({"Your table", "Pro Football Reference", "nflverse", "nflverse", "nflscrapR",
                                     "Sports-Reference", "CollegeFootballData", "sportsdataverse", "Demo", ""});

} // namespace hashmark
