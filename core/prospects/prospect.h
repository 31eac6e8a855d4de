#pragma once

#include "football/college.h"
#include "football/scouting.h"

namespace hashmark {

/// How much is known of a class.
enum class Stage : std::uint8_t { College, Combine, Draft };
inline constexpr std::array everyStage{Stage::College, Stage::Combine, Stage::Draft};
inline constexpr auto stageNames =
    std::to_array<std::string_view>({"Before the combine", "Before the draft", "After the draft"});

/// The NFL seasons that a prospect is judged by.
inline constexpr int rookieSeasons = 3;

/// One member of a draft class. It points into the sources of its class, which must outlive it.
struct Prospect {
    std::string_view id, name;
    InternedText school, conference;
    int draftClass = 0;
    /// By the combine's label, or else by his school's.
    Group group = Group::Unknown;
    /// Whether his college seasons alone put him in the class.
    bool isEligible = false;
    /// Null and empty without college data. The seasons are those before his draft.
    const CollegeCareer* career = nullptr;
    std::span<const CollegeSeason> seasons = {};
    /// His row on the combine's list, which is public two months before the draft.
    const PlayerRecord* combine = nullptr;
    /// From the scout.
    Measurements own = {};

    /// What came later. Nothing before the draft may read these.
    std::optional<int> pick = {};
    const Player* person = nullptr;

    [[nodiscard]] Anchor anchor() const { return {std::string(id), std::string(name)}; }
    [[nodiscard]] bool isInvited() const { return combine != nullptr; }
    /// The scout's own figures first, then the combine's, then those of his school's roster.
    [[nodiscard]] Measurements measurements(Stage stage) const {
        Measurements values = own;
        if (isInvited() && stage != Stage::College) {
            values.fillFrom(measurementsOf(*combine));
        }
        if (career != nullptr) {
            Measurements listed;
            listed[Measure::Height] = career->height;
            listed[Measure::Weight] = career->weight;
            values.fillFrom(listed);
        }
        return values;
    }
    [[nodiscard]] Group collegeGroup() const {
        const Group last = seasons.empty() ? Group::Unknown : seasons.back().position.group;
        return last == Group::Unknown ? group : last;
    }
    /// His NFL season with this number, from 1, if he played in it.
    [[nodiscard]] const PlayerSeason* nflSeason(int number) const {
        return person != nullptr ? person->find(draftClass + number - 1) : nullptr;
    }
};

} // namespace hashmark
