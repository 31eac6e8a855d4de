#include "command.h"

#include "usecases/prospects/lookup.h"

namespace hashmark::cli {

void defineComps(Command command) {
    const auto name = command.text("PLAYER", "A name or any known id");
    command.require("PLAYER");
    const auto season = command.season("--season", "Compare him as he stood before this season");
    const ModelOptions model(command);
    command.onRun([=](const Session& session) {
        const auto data = session.load();
        if (const auto named = NamedProspect::find(data, **name, session.task)) {
            named->requireFirstSeason(*season);
            model.passOverForProspect();
            session.print(named->comparables(session.seed.value_or(defaultSeed), session.task));
            return;
        }
        const ModelChoice choice = model.choose(session, *data, seasonBefore(*season));
        session.print(listComparables(*data, data->identify(**name), choice, session.task));
    });
}

} // namespace hashmark::cli
