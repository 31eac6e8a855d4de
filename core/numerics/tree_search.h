#pragma once

#include "numerics/boosting.h"

namespace hashmark {

/// A table to learn from, and a later one to judge by.
struct TreeProblem {
    Matrix<float> inputs, laterInputs;
    std::vector<float> outcomes, laterOutcomes;
};

/// Variations of `usual` in the number of trees, their depth, learning rate and sampling.
std::vector<BoostingOptions> treeCandidates(const BoostingOptions& usual);

/// The later loss over that of a constant, averaged over the problems. Each must have rows of both kinds.
double heldOutLoss(std::span<const TreeProblem> problems, const BoostingOptions& options, Random random,
                   const Task& task);

} // namespace hashmark
