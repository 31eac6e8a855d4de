#pragma once

#include "numerics/tree_search.h"
#include "projection/settings.h"
#include "projection/world.h"

namespace hashmark {

/// The paper's values of K, and two beyond them.
inline constexpr auto neighbourCandidates =
    std::to_array<std::size_t>({5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 70, 100});
inline constexpr int longestWindowTried = 4;

/// One group at one horizon and one Y.
struct NeighbourTrial {
    Group group = Group::Unknown;
    int window = 0;
    int horizon = 0;
    /// The fitness with each of `neighbourCandidates`.
    std::vector<double> errors;
    /// The best fitness after each evaluation of CMA-ES.
    std::vector<float> convergence;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(group, window, horizon, errors, convergence);
    }
};

/// The paper's cross-validation, for each horizon that has enough history. Every Y is scored on the same players, those
/// with careers long enough for the longest, and each is predicted without his own career.
std::vector<NeighbourTrial> crossValidate(const World& world, Group group, int window,
                                          const ProjectionSettings& settings, std::uint32_t seed,
                                          const Task& task = {});

/// For each group with enough history: its main statistic one season ahead, with the last fifth of the seasons held
/// out.
std::vector<TreeProblem> projectionTreeProblems(const World& world, std::span<const Group> groups,
                                                const Task& task = {});
BoostingOptions projectionTreeOptions();

} // namespace hashmark
