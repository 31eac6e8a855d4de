#include "command.h"

#include "usecases/listings.h"

namespace hashmark::cli {

void defineStatus(Command command) {
    command.onRun([](const Session& session) { session.print(statusTable(*session.load())); });
}

} // namespace hashmark::cli
