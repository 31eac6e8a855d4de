#pragma once

#include "football/plays.h"
#include "numerics/matrix.h"

#include <array>
#include <string_view>

namespace hashmark {

/// All that is known before a snap, from the offence's side. Its members are as narrow as those of a `Play`.
struct Situation {
    /// How the offence's last play of this drive went.
    enum class Previous : std::uint8_t { None, Penalty, Run, Complete, Incomplete, Sack };

    std::int16_t clock : 11 = 900;
    std::int16_t quarter : 5 = 1;
    std::int16_t lead : 9 = 0;
    std::int16_t ownTimeouts : 5 = Play::unknown;
    std::int16_t shotgun : 2 = Play::unknown;
    std::int16_t theirTimeouts : 5 = Play::unknown;
    std::int16_t noHuddle : 2 = Play::unknown;
    std::int16_t isHome : 2 = 0;
    std::int16_t down : 4 = 1;
    Previous previous : 3 = Previous::None;
    std::int8_t toGo = 10;
    std::int8_t toGoal = 75;
    std::int8_t drive = 1;
    std::int8_t drivePlays = 0;
    std::int8_t driveYards = 0;
    std::int8_t previousYards = 0;

    /// In the game, or in overtime.
    [[nodiscard]] int secondsLeft() const { return clock + 900 * std::max(4 - quarter, 0); }
    [[nodiscard]] int secondsLeftInHalf() const { return clock + (quarter == 1 || quarter == 3 ? 900 : 0); }
    /// The lead in standard deviations of what the rest of the game can change it by.
    [[nodiscard]] float safetyOfLead() const;
    /// In the second half, a lead of more than one score that is about 97% safe.
    [[nodiscard]] bool isGarbageTime() const;
};

/// What a coach would call the cause, for explanations.
enum class Cause : std::uint8_t { DownAndDistance, FieldPosition, ClockAndScore, Formation, Drive };
inline constexpr auto causeNames = std::to_array<std::string_view>(
    {"Down and distance", "Field position", "Clock and score", "Formation", "The drive so far"});

struct SituationFeature {
    std::string_view name;
    Cause cause;
    float (*of)(const Situation&);
};

/// The inputs of the trees, for the study and for the model that coaches see.
std::span<const SituationFeature> situationFeatures();

Matrix<float> featureRows(std::span<const Situation> situations);

/// Follows a game's drives play by play.
class DriveTracker {
public:
    /// Uses nothing of the play's result.
    Situation before(const Play& play);
    void after(const Play& play);

private:
    Situation m_state{.drive = 0};
    int m_driveStart = 0;
    bool m_driveEnded = true;
};

} // namespace hashmark
