#include "command.h"

#include "ui/reports/comparison_report.h"
#include "ui/reports/player_report.h"
#include "ui/reports/turnover_report.h"
#include "ui/theme/theme.h"
#include "usecases/player_list.h"
#include "usecases/prospects/lookup.h"
#include "usecases/turnovers/play_lists.h"
#include "usecases/turnovers/team_report.h"

#include <QApplication>

namespace hashmark::cli {
namespace {

/// Adds `--output`, and on running writes there the report that `make` gives.
void onReport(Command& command, const std::function<Report(const Session&)>& make) {
    const auto output = command.text("--output", "The PDF to write");
    command.require("--output");
    command.onRun([=](const Session& session) {
        session.requireOtherFile("--output", **output);
        // Charts and fonts need an application, though no display.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QPA_PLATFORMTHEME", "");
        std::string name = "hashmark-cli";
        std::array<char*, 2> arguments{name.data()};
        int count = 1;
        const QApplication application(count, arguments.data());
        Theme::instance().restore();
        saveBytes(**output, pdfOf(make(session)));
        tell("Wrote " + **output + ".");
    });
}

void definePlayerReport(Command command) {
    const auto name = command.text("PLAYER", "A name or any known id");
    command.require("PLAYER");
    const auto season = command.season("--season", "The card as it stood before this season");
    const ModelOptions model(command, true);
    onReport(command, [=](const Session& session) {
        const auto data = session.load();
        const Player& player = data->identify(**name);
        ModelChoice choice = model.choose(session, *data, seasonBefore(*season));
        CardSubject subject{*data, player, choice.through};
        if (!player.seasons.empty()) {
            std::erase_if(choice.groups, [&](Group group) { return group != subject.basis().position.group; });
        }
        ForecastsByGroup ready;
        forecastGroups(
            *data, choice,
            [&](GroupForecasts group) {
                const auto kept = std::make_shared<const GroupForecasts>(std::move(group));
                ready[kept->group] = kept;
            },
            session.task);
        subject.forecast = findForecast(ready, player.id());
        return playerReport(subject);
    });
}

void defineProspectsReport(Command command) {
    const auto names = command.words("NAME", "Two to four prospects, each by a name or any known id");
    command.require("NAME");
    const auto preDraft = command.flag("--pre-draft", "As they stood before their draft");
    onReport(command, [=](const Session& session) {
        if (names->size() < 2 || names->size() > mostContenders) {
            throw UsageError("name two to four prospects");
        }
        const auto data = session.load();
        const auto source = std::make_shared<const ProspectData>(data, session.task);
        const Notebook notebook(loadScoutWork(*data), source);
        std::vector<const Prospect*> prospects;
        std::vector<Group> groups;
        for (const std::string& name : *names) {
            const Prospect* named = findProspect(notebook, name);
            prospects.push_back(named != nullptr ? named : notebook.find(data->identify(name).id()));
            if (prospects.back() == nullptr) {
                throw std::runtime_error(name + " is in no draft class that is loaded");
            }
            groups.push_back(prospects.back()->group);
        }
        const Stat stat = comparableStats(groups).front();
        std::map<int, std::shared_ptr<const DraftBoard>> boards;
        std::vector<Contender> contenders;
        for (const Prospect* prospect : prospects) {
            auto& board = boards[prospect->draftClass];
            board = board ? board
                          : DraftBoard::make(source, prospect->draftClass, session.seed.value_or(defaultSeed),
                                             session.task);
            contenders.push_back(prospectContender(
                {*board, notebook.measured(*prospect), *preDraft ? Stage::Combine : Stage::Draft}, stat));
        }
        return comparisonReport(notebook, contenders, stat, true);
    });
}

void defineTurnoverReport(Command command) {
    const auto name = command.text("TEAM", "The team to report on, by a code or a name");
    command.require("TEAM");
    const auto own = command.text("--against", "Your own team, to preview the game");
    const auto seasons = command.seasons("By default its last 17 games");
    onReport(command, [=](const Session& session) {
        const TurnoverData data(session.load(), session.seed.value_or(defaultSeed), session.task);
        const TeamNumber team = identifyTeam(*data.data, data.book(), **name);
        const Span span = *seasons ? Span{(*seasons)->first, (*seasons)->last} : recentSpan(data);
        if (Selection(data.plays, span).gamesOf(team).empty()) {
            throw std::runtime_error("the " + data.teamName(team) + " have no plays in those seasons");
        }
        if (!*own) {
            return turnoverReport(data, team, span);
        }
        const TeamNumber other = identifyTeam(*data.data, data.book(), **own);
        if (other == team) {
            throw UsageError("--against names the team that the report is on");
        }
        const auto starter = [&](TeamNumber side) {
            const std::vector<PersonNumber> starters = possibleStarters(data, side);
            return starters.empty() ? newcomer : starters.front();
        };
        const MatchupPreview matchup = previewMatchup(data, {other, team}, {starter(other), starter(team)});
        return turnoverReport(data, team, span, &matchup);
    });
}

} // namespace

void defineReport(Command command) {
    definePlayerReport(command.subcommand("player", "A player's card"));
    defineProspectsReport(command.subcommand("prospects", "Prospects side by side, with your notes"));
    defineTurnoverReport(command.subcommand("turnovers", "An opponent's turnover report, in black and white"));
}

} // namespace hashmark::cli
