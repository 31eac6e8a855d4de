#include "command.h"

#include "usecases/listings.h"
#include "usecases/prospects/lookup.h"

namespace hashmark::cli {

void definePlayer(Command command) {
    const auto name = command.text("PLAYER", "A name or any known id");
    command.require("PLAYER");
    command.onRun([=](const Session& session) {
        const auto data = session.load();
        if (const auto named = NamedProspect::find(data, **name, session.task)) {
            tell(prospectSummary(named->prospect()) + ". " + describeTranslation(named->data()));
            session.print(
                collegeTable(named->data(), named->prospect(),
                             session.format == TableFormat::Aligned ? collegeStatsOf(named->prospect()) : allStats()));
            return;
        }
        const Player& player = data->identify(**name);
        // A reader wants the columns that matter; a program wants the same ones for everybody.
        session.print(careerTable(player, session.format == TableFormat::Aligned ? statsOfCareer(player) : allStats()));
    });
}

} // namespace hashmark::cli
