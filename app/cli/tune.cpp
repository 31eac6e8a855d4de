#include "command.h"

#include "usecases/lab/tuning.h"

namespace hashmark::cli {

void defineTune(Command command) {
    const auto what = command.text(
        "--what", "K and Y of the preset paper, which is the default; the trees of best; or the study's trees",
        {tuningKindNames.begin(), tuningKindNames.end()});
    const auto through = command.season("--through", "The last season to learn from or to judge by");
    const auto all = command.flag("--all", "List every trial, not only those chosen");
    const auto adopt = command.flag("--adopt", "Then train with what was chosen, and make that the active model");
    const GroupOption group(command);
    const ModelOptions model(command);
    command.onRun([=](const Session& session) {
        const auto kind = static_cast<TuningKind>(std::ranges::find(tuningKindNames, what->value_or("neighbours")) -
                                                  tuningKindNames.begin());
        const bool isOfPlays = kind == TuningKind::TurnoverTrees;
        if (*adopt && isOfPlays) {
            throw UsageError("--adopt is for projections. Give the chosen values to turnover study");
        }
        if (isOfPlays && group.groups().size() == 1) {
            tell("--group has no effect on the study's trees.");
        }
        const auto data = session.load();
        ModelChoice choice = isOfPlays
                                 ? ModelChoice{{}, session.seed.value_or(defaultSeed), through->value_or(latestYear)}
                                 : model.choose(session, *data, *through);
        choice.groups = group.groups();
        const Tuning tuning = tune(*data, choice, kind, {}, session.task);
        session.print(tuning.table(!*all));
        if (*adopt) {
            choice.settings = tuning.applyTo(choice.settings);
            train(*data, choice, session.task);
            activate(*data, choice);
        }
    });
}

} // namespace hashmark::cli
