#pragma once

#include "projection/paper/ranked_careers.h"

namespace hashmark {

/// Players at the same stage, who are compared only with each other.
struct Cohort {
    enum class Stage : std::uint8_t {
        /// Careers of exactly `window` seasons so far: rookies are compared with rookies.
        Early,
        /// Careers of at least `window` seasons.
        Established,
        /// Those who missed the season just played, described by the `window` seasons before it.
        Absent,
    };

    Stage stage = Stage::Established;
    int window = 1;

    [[nodiscard]] bool contains(const Careers& careers, std::size_t year) const;
    /// The row of the season `lag` years before the last one played in the segment that ends at `year`.
    [[nodiscard]] std::size_t lagged(const Careers& careers, std::size_t year, int lag) const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(stage, window);
    }
};

/// The cohorts for segments of `window` seasons. The first that holds a player and has enough history serves him; the
/// last holds everyone who played, for small data.
std::vector<Cohort> cohortsFor(int window);

/// The segments of one cohort: `window` seasons of performance and change, with situation and profile at their end.
struct Segments {
    /// For each segment, the row of `Careers` at which it ends.
    std::vector<std::size_t> years;
    Features features;
    /// What each column of the features describes.
    std::vector<Trait> traits;
};

Segments cutSegments(const RankedCareers& careers, Cohort cohort);

} // namespace hashmark
