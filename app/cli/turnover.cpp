#include "command.h"

#include "usecases/turnovers/studying.h"
#include "usecases/turnovers/team_report.h"

namespace hashmark::cli {
namespace {

Command::Value<std::optional<std::string>> addSegment(Command& command, const std::string& help) {
    return command.text("--segment", help, {"run", "pass", "both"});
}

std::vector<Call> callsNamed(const std::optional<std::string>& key) {
    std::vector<Call> calls(everyCall.begin(), everyCall.end());
    std::erase_if(calls, [&](Call call) { return key && callKey(call) != key; });
    return calls;
}

void definePredict(Command command) {
    const auto through = command.season("--through", "The last season to learn from");
    command.require("--through");
    const auto seasons = command.seasons("The seasons whose plays to rate");
    command.require("--seasons");
    command.onRun([=](const Session& session) {
        const auto [first, last] = seasonsAfter(**seasons, **through);
        session.print(predictTurnovers(*session.load(), **through, first, last, session.seed.value_or(defaultSeed),
                                       session.task));
    });
}

void defineTeam(Command command) {
    const auto name = command.text("TEAM", "A code or a name");
    command.require("TEAM");
    const auto seasons = command.seasons("By default the last one loaded");
    const auto segment = addSegment(command, "Only these plays");
    const auto lastGames = command.whole("--last-games", "Only its last so many games", 1, 1000);
    const auto noPlayoffs = command.flag("--no-playoffs", "Leave the playoffs out");
    const auto noGarbage = command.flag("--no-garbage-time", "Leave out plays once the game is decided");
    command.onRun([=](const Session& session) {
        const TurnoverData data(session.load(), session.seed.value_or(defaultSeed), session.task);
        const TeamNumber team = identifyTeam(*data.data, data.book(), **name);
        const std::vector<int>& loaded = data.plays.seasons;
        const SeasonSpan years =
            seasons->value_or(SeasonSpan{*lastGames ? loaded.front() : loaded.back(), loaded.back()});
        const Span span{.firstSeason = years.first,
                        .lastSeason = years.last,
                        .lastGames = static_cast<std::size_t>(lastGames->value_or(0)),
                        .withPlayoffs = !*noPlayoffs,
                        .withGarbageTime = !*noGarbage,
                        .call = callsNamed(*segment).back()};
        const std::array reports{reportTeam(data, span, {team, Side::Offence}),
                                 reportTeam(data, span, {team, Side::Defence})};
        tell("The last game loaded is " + data.gameName(data.book().games.back()) + ".");
        if (reports[0].profile.overall.tally.plays == 0) {
            throw std::runtime_error("the " + data.teamName(team) + " have no plays in those seasons");
        }
        for (const TeamReport& report : reports) {
            tell(report.summary);
            std::ranges::for_each(report.findings, [](const std::string& line) { tell("  " + line); });
        }
        session.print(profileTable(data, team, reports));
    });
}

void defineStudy(Command command) {
    const auto scope =
        command.text("--scope", "The league as one, which is the default, or each team", {"league", "teams"});
    const auto segment = addSegment(command, "By default each of the three");
    const auto seasons = command.seasons("By default all that are loaded");
    const SettingFlags<StudySettings> flags(command);
    const auto show = command.text("--show", "Which table to print", {"summary", "influence", "curve"});
    command.onRun([=](const Session& session) {
        StudyRequest request{{}, {}, session.seed.value_or(defaultSeed)};
        flags.applyTo(request.settings);
        const auto data = session.load();
        const PlayBook book = loadPlayBook(*data, session.task);
        const SeasonSpan years = seasons->value_or(SeasonSpan{book.seasons().front(), book.seasons().back()});
        for (std::size_t team = 0; team < (*scope == "teams" ? book.teams.size() : 1); ++team) {
            for (const Call call : callsNamed(*segment)) {
                request.samples.push_back({years.first, years.last, call,
                                           *scope == "teams" ? std::optional<TeamNumber>(team) : std::nullopt});
            }
        }
        const std::vector<Study> studies = runStudies(*data, book, request, session.task);
        if (std::ranges::none_of(studies, [](const Study& study) { return study.result.wasRun(); })) {
            throw std::runtime_error(studyVerdict(studies, request.settings.goal));
        }
        if (show->value_or("summary") == "summary") {
            session.print(studyTable(book, studies, request.settings.goal));
        } else {
            session.print(*show == "curve" ? curveTable(book, studies) : influenceTable(book, studies));
        }
        tell(studyVerdict(studies, request.settings.goal));
    });
}

} // namespace

void defineTurnover(Command command) {
    definePredict(command.subcommand("predict", "Rate every run and pass of seasons that the model has not seen"));
    defineTeam(command.subcommand("team", "Say when a team gives the ball away, and when it takes it"));
    defineStudy(command.subcommand("study", "Run Bock's study of turnover alarms"));
}

} // namespace hashmark::cli
