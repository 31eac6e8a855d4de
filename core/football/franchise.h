#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hashmark {

/// A franchise under its present nflverse code, whatever it was called at the time.
using TeamCode = std::string;

struct Franchise {
    std::string_view code;
    std::string_view name;
    /// 0xRRGGBB.
    std::uint32_t colour;
};

std::span<const Franchise> allFranchises();

/// The NFL franchise with this present code, or null.
const Franchise* findFranchise(std::string_view code);

/// The team's colour, as 0xRRGGBB. One that is no NFL franchise gets some franchise's, always the same.
std::uint32_t teamColour(std::string_view code);

/// The present code of the team that a source called `written` in `season`. Any other short code stands for a team of
/// its own; what cannot be a code gives nothing.
std::optional<TeamCode> teamFromText(std::string_view written, int season);

/// The games that each team was due to play in an NFL season.
int plannedGames(int season);

/// The same after strikes.
int playedGames(int season);

} // namespace hashmark
