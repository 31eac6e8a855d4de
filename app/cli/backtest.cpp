#include "command.h"

namespace hashmark::cli {

void defineBacktest(Command command) {
    const auto through = command.season("--through", "The last season to learn from");
    command.require("--through");
    const auto seasons = command.seasons("The seasons to project, each from the one before it");
    command.require("--seasons");
    const auto file = command.text("--predictions", "Also write every projection to this CSV file");
    const ModelOptions model(command, true);
    command.onRun([=](const Session& session) {
        const auto [first, last] = seasonsAfter(**seasons, **through);
        if (std::error_code absent; *file && std::filesystem::equivalent(**file, session.database(), absent)) {
            throw UsageError("--predictions names the database itself");
        }
        const auto data = session.load();
        const Backtest result = backtest(*data, model.choose(session, *data, *through), first, last, session.task);
        if (*file) {
            saveTable(**file, result.predictions);
        }
        session.print(result.scores);
    });
}

} // namespace hashmark::cli
