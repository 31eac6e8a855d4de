#include "numerics/tree_search.h"

#include "numerics/parallel.h"

#include <numeric>

namespace hashmark {

std::vector<BoostingOptions> treeCandidates(const BoostingOptions& usual) {
    std::vector<BoostingOptions> candidates;
    for (const std::size_t depth : {2U, 3U, 4U}) {
        for (const auto& [trees, rate] : {std::pair{300U, 0.01}, {600U, 0.01}, {300U, 0.03}, {1500U, 0.01}}) {
            for (const double share : {0.25, 0.5}) {
                BoostingOptions& options = candidates.emplace_back(usual);
                std::tie(options.depth, options.trees, options.learningRate, options.rowShare) =
                    std::tuple(depth, trees, rate, share);
            }
        }
    }
    return candidates;
}

double heldOutLoss(std::span<const TreeProblem> problems, const BoostingOptions& options, Random random,
                   const Task& task) {
    std::vector<double> ratios(problems.size());
    parallelFor(problems.size(), [&](std::size_t i) {
        const TreeProblem& problem = problems[i];
        const BinnedData data(chooseBins(problem.inputs, 32), problem.inputs);
        const BinnedData later(data.features(), problem.laterInputs);
        const auto lossWith = [&](BoostingOptions tried, std::size_t trees) {
            tried.trees = trees;
            return meanLoss(options.loss, {later, problem.laterOutcomes},
                            Booster({data, problem.outcomes}, tried, random.fork(i), task).score(later));
        };
        ratios[i] = lossWith(options, options.trees) / std::max(lossWith(options, 0), 1e-12);
    });
    return std::ranges::fold_left(ratios, 0.0, std::plus{}) / static_cast<double>(ratios.size());
}

} // namespace hashmark
