#pragma once

#include "football/group.h"

#include <span>

namespace hashmark {

/// A position as precisely as labels tell it. The `Any` ones are the bare labels, such as "DB".
enum class Role : std::uint8_t {
    Quarterback,
    Halfback,
    Fullback,
    Receiver,
    TightEnd,
    Tackle,
    Guard,
    Centre,
    AnyBlocker,
    DefensiveTackle,
    NoseTackle,
    DefensiveEnd,
    AnyDefensiveLineman,
    OutsideLinebacker,
    OffBallLinebacker,
    AnyLinebacker,
    Cornerback,
    Safety,
    AnyDefensiveBack,
    Kicker,
    Punter,
    LongSnapper,
    Unknown,
};

/// A defence's base alignment.
enum class Front : std::uint8_t { FourThree, ThreeFour, Unknown };

/// Reads a count of linemen and linebackers such as "4-2": three linemen or fewer make a 3-4.
Front frontFromLabel(std::string_view label);

/// What is known about a player's position in one season, the weightiest first.
struct PositionEvidence {
    /// Labels of the season itself, such as "LCB/FS".
    std::array<std::string_view, 2> seasonLabels;
    /// His role the last time that he played.
    Role previous = Role::Unknown;
    std::array<std::string_view, 2> careerLabels;
    std::optional<int> weight;
    Front front = Front::Unknown;
};

struct Position {
    Role role = Role::Unknown;
    Group group = Group::Unknown;
};

/// Takes the first label, sharpens a bare one from the rest of the evidence and then from size, and places ends and
/// outside linebackers by the team's front.
Position resolvePosition(const PositionEvidence& evidence);

} // namespace hashmark
