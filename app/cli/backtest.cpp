#include "command.h"

#include "usecases/lab/backtesting.h"

namespace hashmark::cli {

void defineBacktest(Command command) {
    const auto through = command.season("--through", "The last season to learn from");
    command.require("--through");
    const auto seasons = command.seasons("The seasons to project, each from the one before it");
    command.require("--seasons");
    const auto file = command.text("--predictions", "Also write every projection to this CSV file");
    const auto compare = command.flag("--compare", "Also test the other preset");
    const auto show = command.text("--show", "Our errors, the paper's beside them, or the biggest hits and misses",
                                   {"scores", "paper", "surprises"});
    const GroupOption group(command);
    const ModelOptions model(command, true);
    command.onRun([=](const Session& session) {
        const auto [first, last] = seasonsAfter(**seasons, **through);
        if (*file) {
            session.requireOtherFile("--predictions", **file);
        }
        const auto data = session.load();
        ModelChoice choice = model.choose(session, *data, *through);
        choice.groups = group.groups();
        const Backtest result = backtest(*data, choice, first, last, session.task);
        if (*file) {
            saveTable(**file, result.predictions);
        }
        const ModelChoice other = withOtherPreset(choice);
        const Scorecard rival = *compare ? backtest(*data, other, first, last, session.task).scorecard : Scorecard();
        if (show->value_or("scores") == "scores") {
            session.print(scoreTable(result.scorecard, &rival));
        } else {
            session.print(*show == "paper" ? paperTable(result.scorecard) : surpriseTable(*data, result.scorecard));
        }
        tell(describeScores(result.scorecard, &rival, other.settings.text()));
    });
}

} // namespace hashmark::cli
