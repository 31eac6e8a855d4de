#include "turnover/situation.h"

namespace hashmark {
namespace {

using enum Cause;
using S = const Situation&;

float number(int value) {
    return static_cast<float>(value);
}

float unlessUnknown(int value) {
    return value < 0 ? missing : number(value);
}

constexpr auto features = std::to_array<SituationFeature>({
    {"Down", DownAndDistance, [](S s) { return number(s.down); }},
    {"Yards to go", DownAndDistance, [](S s) { return number(s.toGo); }},
    {"Field position", FieldPosition, [](S s) { return number(s.toGoal); }},
    {"Quarter", ClockAndScore, [](S s) { return number(s.quarter); }},
    {"Time left in the half", ClockAndScore, [](S s) { return number(s.secondsLeftInHalf()); }},
    {"Time left in the game", ClockAndScore, [](S s) { return number(s.secondsLeft()); }},
    {"Lead", ClockAndScore, [](S s) { return number(s.lead); }},
    {"Lead, for the time left", ClockAndScore, [](S s) { return s.safetyOfLead(); }},
    {"Own timeouts", ClockAndScore, [](S s) { return unlessUnknown(s.ownTimeouts); }},
    {"Opponent's timeouts", ClockAndScore, [](S s) { return unlessUnknown(s.theirTimeouts); }},
    {"Shotgun", Formation, [](S s) { return unlessUnknown(s.shotgun); }},
    {"No huddle", Formation, [](S s) { return unlessUnknown(s.noHuddle); }},
    {"At home", FieldPosition, [](S s) { return number(s.isHome); }},
    {"Drive number", Drive, [](S s) { return number(s.drive); }},
    {"Plays in the drive", Drive, [](S s) { return number(s.drivePlays); }},
    {"Yards in the drive", Drive, [](S s) { return number(s.driveYards); }},
    {"Previous play", Drive, [](S s) { return number(static_cast<int>(s.previous)); }},
    {"Previous play's yards", Drive, [](S s) { return number(s.previousYards); }},
});

std::int8_t small(int value) {
    return static_cast<std::int8_t>(std::clamp(value, -127, 127));
}

Situation::Previous outcomeOf(const Play& play) {
    using enum Situation::Previous;
    constexpr std::array byKind{Run, Incomplete, Complete, Sack, Run, Incomplete, Penalty};
    return play.isKick() ? None : byKind.at(static_cast<std::size_t>(play.kind));
}

} // namespace

float Situation::safetyOfLead() const {
    constexpr float wholeGame = 13.5F;
    return number(lead) / (wholeGame * std::sqrt(number(secondsLeft() + 10) / 3600));
}

bool Situation::isGarbageTime() const {
    return quarter >= 3 && std::abs(lead) > 8 && std::abs(safetyOfLead()) > 2.2F;
}

std::span<const SituationFeature> situationFeatures() {
    return features;
}

Matrix<float> featureRows(std::span<const Situation> situations) {
    Matrix<float> rows(situations.size(), features.size());
    for (std::size_t row = 0; row < situations.size(); ++row) {
        for (std::size_t i = 0; i < features.size(); ++i) {
            rows(row, i) = features[i].of(situations[row]);
        }
    }
    return rows;
}

Situation DriveTracker::before(const Play& play) {
    const bool isNewPeriod = play.quarter != m_state.quarter && play.quarter != 2 && play.quarter != 4;
    if (m_driveEnded || isNewPeriod || play.offenceIsHome != m_state.isHome) {
        m_state = Situation{.drive = small(m_state.drive + 1)};
        m_driveStart = play.toGoal;
        m_driveEnded = false;
    }
    m_state = Situation{.clock = play.clock,
                        .quarter = play.quarter,
                        .lead = play.lead,
                        .ownTimeouts = play.ownTimeouts,
                        .shotgun = play.shotgun,
                        .theirTimeouts = play.theirTimeouts,
                        .noHuddle = play.noHuddle,
                        .isHome = play.offenceIsHome,
                        .down = play.down,
                        .previous = m_state.previous,
                        .toGo = small(play.toGo),
                        .toGoal = small(play.toGoal),
                        .drive = m_state.drive,
                        .drivePlays = m_state.drivePlays,
                        .driveYards = small(m_driveStart - play.toGoal),
                        .previousYards = m_state.previousYards};
    return m_state;
}

void DriveTracker::after(const Play& play) {
    m_state.drivePlays = small(m_state.drivePlays + (play.kind == PlayKind::Penalty ? 0 : 1));
    m_state.previous = outcomeOf(play);
    m_state.previousYards = small(play.yards);
    m_driveEnded = play.isKick() || play.isGiveaway() || play.yards >= play.toGoal;
}

} // namespace hashmark
