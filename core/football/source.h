#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hashmark {

/// Where an import came from. Where rows disagree, the source listed first wins.
enum class Source : std::uint8_t { HashmarkTable, Nflverse, Nflscrapr, Demo };

/// How each source is written in the database.
inline constexpr auto sourceNames = std::to_array<std::string_view>({"table", "nflverse", "nflscrapr", "demo"});

} // namespace hashmark
