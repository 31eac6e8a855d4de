#include "command.h"

#include "usecases/importing.h"

namespace hashmark::cli {

void defineRemove(Command command) {
    const auto id =
        command.whole("IMPORT", "The import's number, as status shows it", 1, std::numeric_limits<int>::max());
    command.require("IMPORT");
    command.onRun([=](const Session& session) {
        undoImport(session.database(), **id, session.task);
        tell("Removed import " + std::to_string(**id) + ".");
    });
}

} // namespace hashmark::cli
