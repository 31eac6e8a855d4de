#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace hashmark {

/// Stored by position: add new ones at the end. A scramble is a run, and a sack is a pass.
enum class PlayKind : std::uint8_t { Run, Incomplete, Complete, Sack, Kneel, Spike, Penalty, Punt, FieldGoal, Kickoff };

/// One play, other than a try after a touchdown. The window holds most of a million, so each member is only as wide
/// as the values that `PlayReader` accepts.
struct Play {
    static constexpr std::int16_t unknown = -1;

    std::int16_t id = 0;
    // Known before the snap. The offence is the side that punts, and the side that receives a kickoff.
    std::int16_t quarter : 5 = 1;
    std::int16_t clock : 11 = 0;
    std::int16_t down : 4 = 0;
    std::int16_t toGo : 8 = 0;
    std::int16_t toGoal : 8 = 0;
    std::int16_t lead : 9 = 0;
    std::int16_t offenceIsHome : 2 = 0;
    std::int16_t ownTimeouts : 5 = unknown;
    std::int16_t theirTimeouts : 5 = unknown;
    std::int16_t shotgun : 2 = unknown;
    std::int16_t noHuddle : 2 = unknown;

    // Its result.
    PlayKind kind = PlayKind::Run;
    /// Gained, or for a punt kicked.
    std::int16_t yards : 8 = 0;
    std::int16_t intercepted : 2 = 0;
    /// By the offence, and then by the defence, which can fumble on a return.
    std::int16_t fumbles : 3 = 0;
    std::int16_t fumblesLost : 3 = 0;
    std::int16_t returnFumbles : 3 = 0;
    std::int16_t returnFumblesLost : 3 = 0;
    /// Indices into the game's people. The carrier runs, catches or punts; the fumbler is the first to fumble.
    std::int16_t passer = unknown;
    std::int16_t carrier = unknown;
    std::int16_t fumbler = unknown;
    std::int16_t blocked : 2 = 0;
    /// Whether a pass was thrown 15 yards or more downfield.
    std::int16_t deep : 2 = unknown;
    /// A run by a quarterback who had dropped back to pass. He is both its passer and its carrier.
    std::int16_t scramble : 2 = 0;

    [[nodiscard]] bool isPass() const { return kind >= PlayKind::Incomplete && kind <= PlayKind::Sack; }
    /// Whether a pass was called, whatever came of it.
    [[nodiscard]] bool isDropback() const { return isPass() || scramble != 0; }
    /// A run or a pass: what the risk model covers.
    [[nodiscard]] bool isScrimmage() const { return kind <= PlayKind::Sack; }
    [[nodiscard]] bool isKick() const { return kind >= PlayKind::Punt; }
    [[nodiscard]] bool isGiveaway() const { return intercepted + fumblesLost > 0; }
    /// A first down or a touchdown.
    [[nodiscard]] bool converted() const { return yards >= toGo && !isGiveaway(); }

    /// The turnovers that one side committed on it, which can be more than one.
    [[nodiscard]] int turnoversBy(bool home) const {
        return home == (offenceIsHome != 0) ? intercepted + fumblesLost : returnFumblesLost;
    }

    bool operator==(const Play&) const = default;
};

/// A play as databases store it and fingerprints read it. Add new members at the end.
using StoredPlay = std::array<std::int16_t, 25>;
std::vector<StoredPlay> toStored(const std::vector<Play>& plays);
StoredPlay toStored(const Play& play);
Play fromStored(const StoredPlay& stored);

/// Texts held as one string, since a game has many short ones. Line breaks within a text become spaces.
class TextList {
public:
    void add(std::string_view text);
    [[nodiscard]] std::vector<std::string_view> items() const;

    std::string joined;
};

} // namespace hashmark
