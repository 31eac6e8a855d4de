#include "projection/tuning.h"

#include "numerics/parallel.h"
#include "projection/best/pooling.h"
#include "projection/paper/cohort_model.h"

namespace hashmark {

std::vector<NeighbourTrial> crossValidate(const World& world, Group group, int window,
                                          const ProjectionSettings& settings, std::uint32_t seed, const Task& task) {
    const GroupView view(world, group, world.season);
    if (!view.careers.columnOf("games"_stat)) {
        return {};
    }
    ProjectionSettings paper = settings;
    paper.preset = Preset::Paper;
    const Rankings rankings = Rankings::learn(view.careers);
    const RankedCareers ranked(view.careers, rankings);
    const SearchContext context{ranked, paper, world.season, Random(seed).fork(static_cast<std::uint64_t>(group)),
                                task};
    const Cohort cohort{Cohort::Stage::Established, window};
    const Segments segments = cutSegments(ranked, cohort);
    if (!Pool(context, cohort, segments, 1).isLargeEnough()) {
        return {};
    }
    const Whitening whitening = robustWhitening(segments.features.values, paper.condition, context.random);
    const Whitening ofOutcomes = outcomeWhitening(ranked, context.random);
    const SegmentSpace space(ranked, segments, whitening);
    std::vector<NeighbourTrial> trials(static_cast<std::size_t>(paper.horizons));
    parallelFor(trials.size(), [&](std::size_t i) {
        const int horizon = static_cast<int>(i) + 1;
        if (const NeighbourSearch search(context, cohort, segments, space, horizon); search.pool().isLargeEnough()) {
            HorizonModel model;
            const auto isLong = [](const CareerYear& year) { return year.yearsBefore + 1 >= longestWindowTried; };
            trials[i] = {group, window, horizon, search.crossValidate(model, neighbourCandidates, isLong, ofOutcomes),
                         model.convergence};
        }
    });
    std::erase_if(trials, [](const NeighbourTrial& trial) { return trial.errors.empty(); });
    return trials;
}

std::vector<TreeProblem> projectionTreeProblems(const World& world, std::span<const Group> groups, const Task& task) {
    constexpr std::size_t fewestRows = 30;
    std::vector<TreeProblem> problems;
    for (const Group group : groups) {
        task.throwIfCancelled();
        const GroupView view(world, group, world.season);
        const std::optional<std::size_t> main = view.careers.columnOf(mainStatOf(group));
        const Casebook book(world.league, world.teams, view.careers);
        const std::vector<float> outcomes =
            outcomesOf(view.careers, book, {view.careers.stats.size(), 1}, world.season).column(main.value_or(0));
        std::vector<std::size_t> rows = Syllabus(view.careers, book, world.season).rows;
        std::erase_if(rows, [&](std::size_t row) { return !main || !isKnown(outcomes[row]); });
        std::ranges::stable_sort(rows, {}, [&](std::size_t row) { return view.careers.years[book.years[row]].season; });
        if (rows.size() >= fewestRows) {
            const auto earlier = std::span(rows).first(rows.size() * 4 / 5);
            const auto later = std::span(rows).subspan(earlier.size());
            problems.push_back({book.inputs.selectRows(earlier), book.inputs.selectRows(later),
                                select(outcomes, earlier), select(outcomes, later)});
        }
    }
    return problems;
}

BoostingOptions projectionTreeOptions() {
    return ensembleOptions({}).trees;
}

} // namespace hashmark
