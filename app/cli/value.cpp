#include "command.h"

#include "usecases/listings.h"

namespace hashmark::cli {

void defineValue(Command command) {
    const auto seasons = command.seasons("By default the last finished one");
    command.onRun([=](const Session& session) {
        const auto data = session.load();
        const SeasonSpan span = *seasons ? **seasons : SeasonSpan{data->lastSeason(), data->lastSeason()};
        session.print(valueTable(*data, span.first, span.last));
    });
}

} // namespace hashmark::cli
