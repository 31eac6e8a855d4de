#include "numerics/parallel.h"
#include "projection/best/kindred.h"
#include "projection/best/rivals.h"
#include "projection/mayfield.h"

namespace hashmark {
namespace {

constexpr std::size_t fewestLessons = 30;
/// Bands come from the errors of this many seasons, since the game changes.
constexpr int seasonsOfErrors = 20;
constexpr std::size_t sampledMatches = 400;

enum BestStream : std::uint8_t { CareersStream, RostersStream, SearchStream };

EnsembleOptions rosterOptions(EnsembleOptions options) {
    options.epochs = 12;
    options.trees.trees = options.trees.trees / 2 + 1;
    options.trees.learningRate *= 1.3;
    return options;
}

/// One group's part of the pooled lessons.
struct PooledGroup {
    PooledGroup(const World& world, Group group)
        : view(world, group, world.season), book(world.league, world.teams, view.careers),
          syllabus(view.careers, book, world.season), inputs(pooledInputs(book, group, book.inputs)) {
        const OutcomeColumns columns{view.careers.stats.size(), pooledColumns.horizons};
        outcomes = pooledOutcomes(view.careers, columns, outcomesOf(view.careers, book, columns, world.season));
        // The small groups would otherwise be drowned.
        for (float& weight : syllabus.weights) {
            weight *= group == Group::QB || group >= Group::K ? 2 : 1;
        }
    }

    GroupView view;
    Casebook book;
    Syllabus syllabus;
    Matrix<float> inputs, outcomes;
};

std::vector<Target> pooledTargets() {
    std::vector<Target> targets(pooledColumns.count(), {1, OutcomeKind::Chance});
    for (int horizon = 1; horizon <= pooledColumns.horizons; ++horizon) {
        const Target amount{horizon == 1 ? 1 : 0.5F, OutcomeKind::Amount, horizon == 1 ? 0.4F : 0};
        std::fill_n(&targets[pooledColumns.stat(horizon, 0)], PooledStatCount, amount);
        targets[pooledColumns.plays(horizon)] = {3 * amount.importance, OutcomeKind::Chance, amount.treeShare};
    }
    return targets;
}

/// The least-squares slope of each statistic that piles up on the main one, in the next season's outcomes.
std::vector<float> slopesOnMain(const Careers& careers, const Matrix<float>& outcomes) {
    std::vector<float> slopes(careers.stats.size());
    const std::optional<std::size_t> main = careers.columnOf(mainStatOf(careers.group));
    for (std::size_t i = 0; i < slopes.size() && main; ++i) {
        Moments x;
        Moments y;
        Moments product;
        for (std::size_t row = 0; row < outcomes.rows() && info(careers.stats[i]).isVolume(); ++row) {
            if (isKnown(outcomes(row, i) + outcomes(row, *main))) {
                x.add(outcomes(row, *main)), y.add(outcomes(row, i)),
                    product.add(outcomes(row, i) * outcomes(row, *main));
            }
        }
        slopes[i] = x.variance() > 0 ? static_cast<float>((product.mean() - x.mean() * y.mean()) / x.variance()) : 0;
    }
    return slopes;
}

CalibrationCases casesOf(const GroupModel& model, const Careers& careers, const Casebook& book,
                         const Matrix<float>& expected, const Matrix<float>& outcomes) {
    std::vector<std::size_t> recent;
    for (std::size_t row = 0; row < book.years.size(); ++row) {
        if (careers.years[book.years[row]].season >= model.through - seasonsOfErrors) {
            recent.push_back(row);
        }
    }
    return calibrationCases(careers, {model.stats.size(), model.settings.horizons}, expected.selectRows(recent),
                            outcomes.selectRows(recent));
}

void noteErrors(BestModel& best, const CalibrationCases& cases, std::size_t main) {
    for (const std::vector<std::vector<CalibrationCase>>& ofHorizon : cases) {
        Moments errors;
        Moments spread;
        for (const CalibrationCase& entry : ofHorizon[main]) {
            errors.add(entry.predicted - entry.outcome), spread.add(entry.outcome);
        }
        best.cases.push_back(ofHorizon[main].size());
        best.errors.push_back(spread.variance() > 0 ? errors.rootMeanSquare() / std::sqrt(spread.variance()) : missing);
    }
}

} // namespace

std::shared_ptr<const PooledModel> trainPooled(const World& world, const ProjectionSettings& settings,
                                               std::uint32_t seed, const Task& task) {
    if (settings.preset == Preset::Paper) {
        return {};
    }
    const Task named = task.reportingTo(
        [&](double fraction, std::string_view) { task.report(fraction, "Learning from every position"); });
    std::vector<std::optional<PooledGroup>> groups(projectedGroups.size());
    parallelFor(groups.size(), [&](std::size_t i) {
        named.report(0, {});
        groups[i].emplace(world, projectedGroups[i]);
    });
    Lessons lessons{.targets = pooledTargets()};
    for (const std::optional<PooledGroup>& group : groups) {
        const std::vector<std::size_t>& rows = group->syllabus.rows;
        lessons.append({group->inputs.selectRows(rows), group->outcomes.selectRows(rows), lessons.targets,
                        group->syllabus.weights, select(group->book.owners, rows)});
    }
    auto model = std::make_shared<PooledModel>();
    if (lessons.weights.size() < fewestLessons) {
        return model;
    }
    EnsembleOptions options = ensembleOptions(settings);
    options.epochs = 24;
    options.network.ridge = 25;
    options.trees.depth += 2;
    options.trees.trees = options.trees.trees * 2 / 3 + 1;
    options.trees.learningRate *= 1.8;
    options.trees.minLeafWeight *= 2;
    const Random random = Random(seed).fork(projectedGroups.size());
    model->careers = {lessons, options, random.fork(CareersStream), named.part(0, 0.6)};

    std::vector<Lessons> parts(groups.size());
    parallelFor(groups.size(), [&](std::size_t i) {
        task.throwIfCancelled();
        const PooledGroup& group = *groups[i];
        const Matrix<float> standing = model->careers.predictHeldOut(group.inputs, group.book.owners);
        parts[i] = rosterLessons(Rivalry(world, group.view.careers, group.book, standing).describePast(group.syllabus),
                                 group.book, pooledTargets(), group.outcomes, standing);
    });
    lessons = {};
    std::ranges::for_each(parts, [&](const Lessons& part) { lessons.append(part); });
    if (lessons.weights.size() >= fewestLessons) {
        options = rosterOptions(options);
        options.network.ridge = 40;
        model->rosters = {lessons, options, random.fork(RostersStream), named.part(0.6, 1)};
    }
    return model;
}

void trainBest(GroupModel& model, const World& world, const Careers& careers, const Task& task) {
    const Task named = task.reportingTo([&](double fraction, std::string_view) {
        task.report(fraction, "Learning from " + std::string(info(model.group).plural));
    });
    const Casebook book(world.league, world.teams, careers);
    const Syllabus syllabus(careers, book, model.through);
    if (syllabus.rows.size() < fewestLessons || model.pooled->careers.empty()) {
        return;
    }
    const OutcomeColumns columns{model.stats.size(), model.settings.horizons};
    const Matrix<float> outcomes = outcomesOf(careers, book, columns, model.through);
    const Lessons lessons{book.inputs.selectRows(syllabus.rows), outcomes.selectRows(syllabus.rows),
                          targetsOf(careers, columns), syllabus.weights, select(book.owners, syllabus.rows)};
    const Random random = Random(model.seed).fork(static_cast<std::uint64_t>(model.group));
    BestModel& best = model.best;
    best.careers = {lessons, ensembleOptions(model.settings), random.fork(CareersStream), named.part(0, 0.6)};
    best.inputNames = book.names;
    best.slopes = slopesOnMain(careers, lessons.outcomes);

    const Blend blend{*model.pooled, best, careers, book, columns};
    const Matrix<float> standing = blend.pooledHeldOut();
    const Matrix<float> expected = blend.heldOut(standing);
    const Rivalry::Past past = Rivalry(world, careers, book, standing).describePast(syllabus);
    if (past.rows.size() >= fewestLessons && !model.pooled->rosters.empty()) {
        best.rosters = {rosterLessons(past, book, lessons.targets, outcomes, expected),
                        rosterOptions(ensembleOptions(model.settings)), random.fork(RostersStream),
                        named.part(0.6, 0.95)};
        const std::vector<std::uint32_t> owners = select(book.owners, past.rows);
        Matrix<float> corrections = best.rosters.predictHeldOut(past.inputs, owners);
        blendWithPooled(careers, columns, best.slopes, model.pooled->rosters.predictHeldOut(past.inputs, owners),
                        corrections);
        Matrix<float> corrected = expected;
        for (std::size_t i = 0; i < past.rows.size(); ++i) {
            std::ranges::transform(expected.row(past.rows[i]), corrections.row(i), corrected.row(past.rows[i]).begin(),
                                   std::plus());
        }
        best.rosterCalibrations =
            calibrateAll(casesOf(model, careers, book, corrected, outcomes), model.stats, model.settings.span, task);
    }
    CalibrationCases cases = casesOf(model, careers, book, expected, outcomes);
    noteErrors(best, cases, careers.columnOf(mainStatOf(model.group)).value_or(*careers.columnOf("games"_stat)));
    model.calibrations = calibrateAll(std::move(cases), model.stats, model.settings.span, task);

    const Kindred kindred(careers, book, columns, expected, outcomes, model.settings, Random(model.seed), task);
    const std::vector<std::size_t> sample =
        select(syllabus.rows, random.fork(SearchStream).sample(syllabus.rows.size(), sampledMatches));
    std::vector<float> bestMatches;
    for (const std::vector<Match>& matches : kindred.nearest(sample)) {
        bestMatches.push_back(matches.empty() ? 0 : matches.front().score);
    }
    std::ranges::sort(bestMatches);
    best.looseMatch = quantile(bestMatches, 0.05);
    best.recall = kindred.recallOn(sample);
}

} // namespace hashmark
