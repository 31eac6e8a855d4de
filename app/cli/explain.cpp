#include "command.h"

#include "usecases/phrases.h"

namespace hashmark::cli {

void defineExplain(Command command) {
    const auto name = command.text("PLAYER", "A name or any known id");
    command.require("PLAYER");
    const auto season = command.season("--season", "The season to project");
    const ModelOptions model(command, true);
    command.onRun([=](const Session& session) {
        const auto data = session.load();
        const Forecast forecast = forecastPlayer(*data, data->identify(**name),
                                                 model.choose(session, *data, seasonBefore(*season)), session.task);
        if (forecast.reasons.empty()) {
            throw std::runtime_error(
                "only the preset best explains its projections, and only of those who have played");
        }
        session.print(reasonsTable(forecast));
        tell(describeFate(forecast));
    });
}

} // namespace hashmark::cli
