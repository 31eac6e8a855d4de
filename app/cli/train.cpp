#include "command.h"

namespace hashmark::cli {

void defineTrain(Command command) {
    std::vector<std::string> codes(projectedGroups.size());
    std::ranges::transform(projectedGroups, codes.begin(), [](Group group) { return info(group).code; });
    const auto through = command.season("--through", "The last season to learn from");
    const auto group = command.text("--group", "Only this position group", codes);
    const ModelOptions model(command);
    command.onRun([=](const Session& session) {
        const auto data = session.load();
        ModelChoice choice = model.choose(session, *data, *through);
        if (*group) {
            choice.groups = {*groupFromCode(**group)};
        }
        session.print(train(*data, choice, session.task));
    });
}

} // namespace hashmark::cli
