#pragma once

#include "football/line.h"

#include <cstdint>
#include <string_view>

namespace hashmark {

/// What a team, or its opponents, did in a game or a season. Stored by position: add new ones at the end.
enum class TeamStat : std::uint8_t {
    Points,
    Yards,
    Turnovers,
    FirstDowns,
    Plays,
    Completions,
    PassAttempts,
    PassYards,
    PassTouchdowns,
    Interceptions,
    Sacks,
    SackYards,
    RushAttempts,
    RushYards,
    RushTouchdowns,
    FumblesLost,
    Penalties,
    PenaltyYards,
    ThirdDownsConverted,
    ThirdDowns,
    Drives,
};

/// The column names of `TeamStat`, in its order.
inline constexpr auto teamStatKeys = std::to_array<std::string_view>(
    {"points",       "yds",          "turnovers", "first_downs", "plays",           "pass_cmp",       "pass_att",
     "net_pass_yds", "pass_td",      "pass_int",  "pass_sacked", "pass_sack_yds",   "rush_att",       "rush_yds",
     "rush_td",      "fumbles_lost", "penalties", "penalty_yds", "third_down_conv", "third_down_att", "drives"});

using TeamLine = Line<TeamStat, teamStatKeys.size()>;

} // namespace hashmark
