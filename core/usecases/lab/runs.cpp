#include "usecases/lab/runs.h"

#include "usecases/algorithm_version.h"
#include "usecases/model_shelf.h"

namespace hashmark {

std::string SavedRun::name() const {
    const std::string text = settings.text();
    const std::size_t tuned = text.find(".Y=");
    return (tuned == std::string::npos ? text : text.substr(0, text.rfind(' ', tuned)) + " tuned") +
           (seed == defaultSeed ? "" : ", seed " + std::to_string(seed));
}

std::vector<SavedRun> savedRuns(const Dataset& data) {
    const ModelChoice active = activeModel(data);
    const std::uint64_t inputs = data.league.fingerprint(active.through);
    Database database(data.path);
    std::vector<SavedRun> runs;
    for (const Run& run : listRuns(database)) {
        if (run.key.kind == projectionRunKind && run.key.lastSeason == active.through) {
            const bool fits = run.key.inputs == inputs && run.key.algorithm == algorithmVersion();
            const auto ready = std::ranges::count_if(projectedGroups, [&](Group group) {
                return fits && std::ranges::contains(run.parts, partName(group, "model"));
            });
            runs.push_back({ProjectionSettings::fromText(run.key.settings), run.key.seed,
                            run.trainedAt.substr(0, run.trainedAt.find('T')),
                            run.key.settings == active.settings.text() && run.key.seed == active.seed,
                            static_cast<std::size_t>(ready)});
        }
    }
    return runs;
}

Table runsTable(std::span<const SavedRun> runs) {
    Table table({{"run", "Run"},
                 {"trained", "Trained"},
                 {"groups", "Positions ready", TableColumn::Type::Number, 0,
                  "Of twelve. The rest are trained when they are needed"},
                 {"active", "Active"}});
    for (const SavedRun& run : runs) {
        table.add(run.name(), run.trainedOn, run.groupsReady, run.isActive ? "yes" : "");
    }
    return table;
}

Table settingsSideBySide(const SavedRun& first, const SavedRun& second) {
    Table table({{"setting", "Setting"}, {"first", first.name()}, {"second", second.name()}});
    for (const auto& parameter : ProjectionSettings::parameters()) {
        const auto textOf = [&](const ProjectionSettings& settings) {
            const double value = parameter.get(settings);
            const std::string shown = value == 0 ? std::string(parameter.zeroMeans) : exactNumber(value);
            return settings.reads(parameter) ? shown : "";
        };
        if (first.settings.reads(parameter) || second.settings.reads(parameter)) {
            table.add(parameter.label, textOf(first.settings), textOf(second.settings));
        }
    }
    return table;
}

} // namespace hashmark
