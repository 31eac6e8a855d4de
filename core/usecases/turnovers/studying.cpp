#include "usecases/turnovers/studying.h"

#include "football/fingerprint.h"
#include "football/text.h"
#include "usecases/turnovers/shelf.h"

namespace hashmark {
namespace {

using enum TableColumn::Type;

std::string scopeOf(const PlayBook& book, const StudySample& sample) {
    return sample.team ? book.teams[*sample.team] : "league";
}

std::string nameOf(const PlayBook& book, const StudySample& sample) {
    return scopeOf(book, sample) + " " + std::string(callKey(sample.call));
}

Shelved<StudyResult> shelfOf(const Dataset& data, const PlayBook& book, const StudyRequest& request,
                             const StudySample& sample) {
    return {data.path,
            {"turnover study",
             "from " + std::to_string(sample.firstSeason) + " " + request.settings.text(),
             request.seed,
             sample.lastSeason,
             book.fingerprint(sample.firstSeason, sample.lastSeason),
             {}},
            nameOf(book, sample)};
}

} // namespace

std::string_view callKey(Call call) {
    return std::array{"both", "pass", "run"}.at(static_cast<std::size_t>(call));
}

std::vector<Study> runStudies(const Dataset& data, const PlayBook& book, const StudyRequest& request,
                              const Task& task) {
    std::vector<Study> studies;
    const auto count = static_cast<double>(request.samples.size());
    for (const StudySample& sample : request.samples) {
        const auto done = static_cast<double>(studies.size());
        const Random random = Random(request.seed).fork(Fingerprint().add(nameOf(book, sample)).value());
        studies.push_back({sample, shelfOf(data, book, request, sample).loadOrMake(task, [&] {
                               return runStudy(book, sample, request.settings, random,
                                               task.part(done / count, (done + 1) / count));
                           })});
    }
    return studies;
}

std::vector<Study> storedStudies(const Dataset& data, const PlayBook& book, const StudyRequest& request) {
    std::vector<Study> studies;
    for (const StudySample& sample : request.samples) {
        if (std::optional<StudyResult> result = shelfOf(data, book, request, sample).load()) {
            studies.push_back({sample, std::move(*result)});
        }
    }
    return studies;
}

Table studyTable(const PlayBook& book, std::span<const Study> studies, double goal) {
    const std::string error = "The standard error of that mean over the replicates";
    Table table(
        {{"scope", "Scope"},
         {"segment", "Plays"},
         {"plays", "Count", Number},
         {"turnovers", "Turnovers", Number},
         {"fdr", "FDR", Number, 3, "False discovery rate: the share of alarms that were false"},
         {"fdr_se", "\u00B1", Number, 3, error},
         {"tpr", "TPR", Number, 3, "True positive rate: the share of turnovers that raised an alarm"},
         {"tpr_se", "\u00B1", Number, 3, error},
         {"auc", "AUC", Number, 3, "The chance that a turnover scores above another play. 0.5 is guessing"},
         {"threshold", "Threshold", Number, 3, "The score that raises an alarm, where an ordinary play has 0.5"},
         {"goal_met", "Goal met", Text, 0, "Whether the FDR is under " + plainNumber(goal, 3)}});
    for (const auto& [sample, result] : studies) {
        const std::string_view met = result.fdr.mean < goal ? "yes" : "no";
        table.add(scopeOf(book, sample), callKey(sample.call), result.plays, result.turnovers, result.fdr.mean,
                  result.fdr.error, result.tpr.mean, result.tpr.error, result.auc.mean, result.threshold.mean,
                  result.wasRun() ? met : "too few turnovers");
    }
    return table;
}

std::string studyVerdict(std::span<const Study> studies, double goal) {
    const StudyResult* best = nullptr;
    std::size_t run = 0;
    std::size_t met = 0;
    double fallbacks = 0;
    for (const auto& [sample, result] : studies) {
        if (isKnown(result.fdr.mean)) {
            best = best == nullptr || result.fdr.mean < best->fdr.mean ? &result : best;
            ++run;
            met += result.fdr.mean < goal ? 1 : 0;
            fallbacks += 1 - result.shareWithinGoal;
        }
    }
    if (best == nullptr) {
        return "There are too few turnovers to study: it takes " + std::to_string(StudyResult::minTurnovers) +
               ". Choose more seasons.";
    }
    std::string text = "The paper's goal, FDR < " + plainNumber(goal, 3) + ", was " +
                       (met == 0 ? "not met" : "met in " + std::to_string(met) + " of " + counted(run, "sample")) +
                       ". At best, " + percent(best->fdr.mean) + " of alarms were false, while catching " +
                       percent(best->tpr.mean, 1) + " of turnovers.";
    if (fallbacks > 0) {
        text += " In " + percent(fallbacks / static_cast<double>(run)) +
                " of fits no threshold reached the goal even on the games "
                "that chose it, so the one with the lowest FDR at a TPR of at least 5% was used.";
    }
    return text;
}

Table influenceTable(const PlayBook& book, std::span<const Study> studies) {
    Table table({{"scope", "Scope"},
                 {"segment", "Plays"},
                 {"feature", "Feature"},
                 {"influence", "Relative influence", Share, 1}});
    for (const auto& [sample, result] : studies) {
        for (std::size_t i = 0; i < result.influence.size(); ++i) {
            table.add(scopeOf(book, sample), callKey(sample.call), situationFeatures()[i].name, result.influence[i]);
        }
    }
    return table;
}

Table curveTable(const PlayBook& book, std::span<const Study> studies) {
    Table table({{"scope", "Scope"},
                 {"segment", "Plays"},
                 {"tpr", "TPR", Number, 3},
                 {"fdr", "FDR", Number, 3},
                 {"fdr_p10", "Low", Number, 3},
                 {"fdr_p90", "High", Number, 3}});
    for (const auto& [sample, result] : studies) {
        for (const CurvePoint& point : result.curve) {
            table.add(scopeOf(book, sample), callKey(sample.call), point.tpr, point.fdr, point.low, point.high);
        }
    }
    return table;
}

} // namespace hashmark
