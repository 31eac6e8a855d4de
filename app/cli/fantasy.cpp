#include "command.h"

#include "football/text.h"
#include "usecases/fantasy.h"

namespace hashmark::cli {

void defineFantasy(Command command) {
    const auto scoring = command.text("--scoring", "standard, half or ppr, then any changes, as in \"ppr pass_td=6\"");
    const auto teams =
        command.whole("--teams", "The teams in the league", FantasyLeague::fewestTeams, FantasyLeague::mostTeams);
    std::vector<Command::Value<std::optional<int>>> places;
    for (const std::string_view name : FantasyLeague::slotNames) {
        places.push_back(
            command.whole("--" + lowerAscii(name), "Each team's starters there", 0, FantasyLeague::mostStarters));
    }
    const auto season = command.season("--season", "The first season to project");
    const ModelOptions model(command, true);
    command.onRun([=](const Session& session) {
        try {
            std::ignore = Scoring(scoring->value_or(""));
        } catch (const std::invalid_argument& error) {
            throw UsageError(std::string("--scoring: ") + error.what());
        }
        const auto data = session.load();
        FantasyLeague league = data->fantasy;
        league.scoring = scoring->value_or(league.scoring);
        league.teams = teams->value_or(league.teams);
        for (std::size_t slot = 0; slot < places.size(); ++slot) {
            league.places.at(slot) = places[slot]->value_or(league.places.at(slot));
        }
        session.print(fantasyTable(*data, model.choose(session, *data, seasonBefore(*season)), league, session.task));
    });
}

} // namespace hashmark::cli
