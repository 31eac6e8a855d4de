#include "command.h"

#include "usecases/importing.h"
#include "usecases/listings.h"

namespace hashmark::cli {

void defineDemo(Command command) {
    const auto scale = command.whole("--scale", "This many times the usual 32 teams", 1, maxDemoScale);
    command.onRun([=](Session session) {
        session.databaseOption = session.databaseOption.value_or(demoDatabasePath());
        createDemo(session.database(), session.seed.value_or(defaultSeed), scale->value_or(1), session.task);
        session.print(statusTable(*session.load()));
        tell("To use it, add --db " + session.database().string());
    });
}

} // namespace hashmark::cli
