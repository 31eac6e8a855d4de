#include "command.h"

namespace hashmark::cli {

void defineTrain(Command command) {
    const auto through = command.season("--through", "The last season to learn from");
    const GroupOption group(command);
    const ModelOptions model(command);
    command.onRun([=](const Session& session) {
        const auto data = session.load();
        ModelChoice choice = model.choose(session, *data, *through);
        choice.groups = group.groups();
        const Table table = train(*data, choice, session.task);
        activate(*data, choice);
        session.print(table);
    });
}

} // namespace hashmark::cli
