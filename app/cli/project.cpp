#include "command.h"

#include "usecases/prospects/lookup.h"

namespace hashmark::cli {

void defineProject(Command command) {
    const auto name =
        command.text("PLAYER", "A name or any known id; by default everyone who played the season before");
    const auto season = command.season("--season", "The first season to project");
    const ModelOptions model(command, true);
    command.onRun([=](const Session& session) {
        const auto data = session.load();
        // A rookie on a roster is projected with his team in mind.
        const bool isUnlisted = *name && data->index.candidates(**name).empty();
        if (const auto named = isUnlisted ? NamedProspect::find(data, **name, session.task) : std::nullopt) {
            named->requireFirstSeason(*season);
            model.passOverForProspect();
            session.print(named->projection(session.seed.value_or(defaultSeed), session.task));
            return;
        }
        const ModelChoice choice = model.choose(session, *data, seasonBefore(*season));
        session.print(*name ? projectPlayer(*data, data->identify(**name), choice, session.task)
                            : projectEveryone(*data, choice, session.task));
    });
}

} // namespace hashmark::cli
