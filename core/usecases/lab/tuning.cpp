#include "usecases/lab/tuning.h"

#include "football/fingerprint.h"
#include "numerics/parallel.h"
#include "projection/codec.h"
#include "usecases/algorithm_version.h"
#include "usecases/model_shelf.h"
#include "usecases/turnovers/turnover_data.h"

namespace hashmark {
namespace {

using enum TableColumn::Type;

const TreeTrial& bestOf(const std::vector<TreeTrial>& trials) {
    return *std::ranges::min_element(trials, {}, &TreeTrial::error);
}

template <class Settings>
void adoptTrees(Settings& settings, const BoostingOptions& options) {
    settings.trees = static_cast<int>(options.trees);
    settings.depth = static_cast<int>(options.depth);
    settings.learningRate = options.learningRate;
    settings.subsample = options.rowShare;
}

class Tuner {
public:
    Tuner(const Dataset& data, const ModelChoice& choice, TuningKind kind,
          const std::function<void(const Tuning&)>& update)
        : tuning{kind}, m_data(data), m_choice(choice), m_update(update),
          m_key{"tuning " + std::string(tuningKindNames.at(static_cast<std::size_t>(kind))),
                "",
                choice.seed,
                choice.through,
                data.league.fingerprint(choice.through),
                std::string(algorithmVersion())} {}

    void crossValidateGroups(const Task& task) {
        ProjectionSettings settings = m_choice.settings;
        settings.preset = Preset::Paper;
        settings.tuned = {};
        m_key.settings = settings.text();
        const World world(m_data.league, m_choice.through);
        forEachTrial(m_choice.groups.size() * longestWindowTried, task, [&](std::size_t i) {
            const Group group = m_choice.groups[i / longestWindowTried];
            const int window = static_cast<int>(i % longestWindowTried) + 1;
            const std::vector<NeighbourTrial> trials =
                decodeTrials(kept(std::string(info(group).code) + std::to_string(window), task, [&] {
                    return encode(crossValidate(world, group, window, settings, m_choice.seed, task.withoutProgress()));
                }));
            announce([&] {
                tuning.neighbours.append_range(trials);
                std::ranges::sort(tuning.neighbours, {},
                                  [](const NeighbourTrial& t) { return std::tuple(t.group, t.horizon, t.window); });
            });
        });
    }

    void searchTrees(const std::vector<TreeProblem>& problems, const BoostingOptions& usual, const Task& task) {
        Fingerprint inputs;
        for (const TreeProblem& problem : problems) {
            std::ranges::for_each(problem.laterInputs.values(), [&](float value) { inputs.add(value); });
            inputs.add(problem.outcomes.size());
        }
        m_key.inputs += inputs.value();
        const std::vector<BoostingOptions> candidates = treeCandidates(usual);
        forEachTrial(problems.empty() ? 0 : candidates.size(), task, [&](std::size_t i) {
            const std::string error = kept(std::to_string(i), task, [&] {
                return " error=" +
                       exactNumber(heldOutLoss(problems, candidates[i], Random(m_choice.seed), task.withoutProgress()));
            });
            announce([&] {
                tuning.trees.push_back({candidates[i], numberNamed(error, "error", missing)});
                std::ranges::sort(tuning.trees, {}, [](const TreeTrial& t) {
                    return std::tuple(t.options.depth, t.options.rowShare,
                                      t.options.learningRate * static_cast<double>(t.options.trees));
                });
            });
        });
    }

    Tuning tuning;

private:
    static void forEachTrial(std::size_t count, const Task& task, const std::function<void(std::size_t)>& run) {
        SharedProgress progress(task, count);
        parallelFor(count, [&](std::size_t i) {
            task.throwIfCancelled();
            run(i);
            progress.finish(i);
        });
    }

    std::string kept(const std::string& part, const Task& task, const std::function<std::string()>& make) const {
        return keptRunPart(m_data.path, m_key, part, make, task);
    }

    void announce(const std::function<void()>& change) {
        const std::scoped_lock lock(m_turn);
        change();
        if (m_update) {
            m_update(tuning);
        }
    }

    const Dataset& m_data;
    const ModelChoice& m_choice;
    const std::function<void(const Tuning&)>& m_update;
    RunKey m_key;
    std::mutex m_turn;
};

} // namespace

ProjectionSettings Tuning::applyTo(ProjectionSettings settings) const {
    if (kind == TuningKind::Trees && !empty()) {
        settings.preset = Preset::Best;
        adoptTrees(settings, bestOf(trees).options);
    }
    std::map<Group, std::map<int, Moments>> errors;
    for (const NeighbourTrial& trial : neighbours) {
        errors[trial.group][trial.window].add(std::ranges::min(trial.errors));
    }
    for (const NeighbourTrial& trial : neighbours) {
        const int window = std::ranges::min_element(errors[trial.group], {}, [](const auto& entry) {
                               return entry.second.mean();
                           })->first;
        if (trial.window == window) {
            settings.preset = Preset::Paper;
            settings.neighbours = 0;
            std::array<int, 4>& chosen = settings.tuned.at(static_cast<std::size_t>(trial.group));
            chosen.front() = window;
            chosen.at(static_cast<std::size_t>(trial.horizon)) = static_cast<int>(neighbourCandidates.at(
                static_cast<std::size_t>(std::ranges::min_element(trial.errors) - trial.errors.begin())));
        }
    }
    return settings;
}

StudySettings Tuning::applyTo(StudySettings settings) const {
    if (kind == TuningKind::TurnoverTrees && !empty()) {
        adoptTrees(settings, bestOf(trees).options);
    }
    return settings;
}

Table Tuning::table(bool isChosenOnly) const {
    if (kind != TuningKind::Neighbours) {
        Table table({{"trees", "Trees", Number},
                     {"depth", "Depth", Number},
                     {"learning_rate", "Learning rate", Number, 2},
                     {"subsample", "Sampling", Number, 2},
                     {"error", "Error", Number, 4, "The loss on later seasons, over that of a constant"},
                     {"chosen", "Chosen"}});
        for (const TreeTrial& trial : trees) {
            if (const bool isChosen = &trial == &bestOf(trees); isChosen || !isChosenOnly) {
                table.add(trial.options.trees, trial.options.depth, trial.options.learningRate, trial.options.rowShare,
                          trial.error, isChosen ? "yes" : "no");
            }
        }
        return table;
    }
    const ProjectionSettings chosen = applyTo(ProjectionSettings());
    Table table({{"group", "Position"},
                 {"horizon", "Seasons ahead", Serial},
                 {"window", "Y", Number},
                 {"neighbours", "K", Number},
                 {"paper_neighbours", "K in the paper's Table 1", Number},
                 {"error", "Error", Number, 4, "The paper's fitness, with each player's own career left out"},
                 {"chosen", "Chosen"}});
    for (const NeighbourTrial& trial : neighbours) {
        for (std::size_t i = 0; i < trial.errors.size(); ++i) {
            const bool isChosen = trial.window == chosen.windowFor(trial.group) &&
                                  neighbourCandidates.at(i) == chosen.neighboursFor(trial.group, trial.horizon);
            if (isChosen || !isChosenOnly) {
                table.add(info(trial.group).code, trial.horizon, trial.window, neighbourCandidates.at(i),
                          ProjectionSettings{Preset::Paper}.neighboursFor(trial.group, trial.horizon), trial.errors[i],
                          isChosen ? "yes" : "no");
            }
        }
    }
    return table;
}

Tuning tune(const Dataset& data, const ModelChoice& choice, TuningKind kind,
            const std::function<void(const Tuning&)>& update, const Task& task) {
    task.report(0, "Tuning");
    if (kind != TuningKind::TurnoverTrees) {
        requireTrainable(data, choice.through);
    }
    Tuner tuner(data, choice, kind, update);
    if (kind == TuningKind::Neighbours) {
        tuner.crossValidateGroups(task);
    } else if (kind == TuningKind::Trees) {
        tuner.searchTrees(projectionTreeProblems(World(data.league, choice.through), choice.groups, task),
                          projectionTreeOptions(), task);
    } else {
        tuner.searchTrees(
            studyTreeProblems(loadPlayBook(data, task.withoutProgress()), choice.through, Random(choice.seed)),
            {Loss::Bernoulli}, task);
    }
    if (tuner.tuning.empty()) {
        throw std::runtime_error(data.path.string() + " holds too little through " + std::to_string(choice.through) +
                                 " to tune on");
    }
    return std::move(tuner.tuning);
}

} // namespace hashmark
