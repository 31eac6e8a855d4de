#include "usecases/turnovers/previews.h"

#include "football/text.h"
#include "turnover/breakdown.h"
#include "usecases/turnovers/play_lists.h"
#include "usecases/turnovers/team_report.h"

namespace hashmark {

MatchupPreview previewMatchup(const TurnoverData& data, std::array<TeamNumber, 2> teams,
                              std::array<PersonNumber, 2> quarterbacks) {
    MatchupPreview preview;
    for (const std::size_t side : {0U, 1U}) {
        const MatchupRisk& risk = preview.risks[side] =
            data.typicalGame->assess(teams[side], quarterbacks[side], teams[1 - side]);
        const std::string& code = data.book().teams[teams[side]];
        preview.figures.push_back({readableNumber(risk.giveaways, 2), code + " giveaways",
                                   readableNumber(risk.usualGiveaways, 2) + " is usual",
                                   "Expected on runs and passes in one game"});
        preview.figures.push_back(
            {percent(1 - std::exp(-risk.giveaways)), "chance of at least one", "by " + code, "On runs and passes"});
    }
    const double edge = preview.risks[1].giveaways - preview.risks[0].giveaways;
    constexpr double edgeWorthTelling = 0.1;
    preview.summary = std::abs(edge) < edgeWorthTelling
                          ? "Neither side has an edge: both should give the ball away about as often."
                          : "The edge is with the " + data.teamName(teams[edge > 0 ? 0 : 1]) + ", by " +
                                readableNumber(std::abs(edge), 1) +
                                " turnovers a game. In any one game, luck counts for far more.";
    return preview;
}

std::vector<SnapNumber> recentSnaps(const TurnoverData& data, TeamNumber offence, std::size_t kind, bool isPass) {
    Span span = recentSpan(data);
    span.call = isPass ? Call::Pass : Call::Run;
    std::vector<SnapNumber> snaps = Selection(data.plays, span).snapsOf({offence});
    std::erase_if(
        snaps, [&](SnapNumber snap) { return breakdowns().front().kindOf(data.book().snaps[snap].situation) != kind; });
    return snaps;
}

SituationPreview previewSituation(const TurnoverData& data, const Situation& situation) {
    SituationPreview preview{assessSituation(data.book(), data.models, data.form->average(), situation)};
    const auto& [run, pass] = preview.outlooks;
    const std::string prize = situation.toGo >= situation.toGoal ? "scores" : "converts";
    for (const auto& [call, outlook] : {std::pair{"pass", pass}, {"run", run}}) {
        preview.figures.push_back({percent(outlook.risk, 1), "risk of a " + std::string(call),
                                   percent(outlook.usualRisk, 1) + " is usual",
                                   "The chance of an interception or a lost fumble, for an average team"});
        preview.figures.push_back(
            {percent(outlook.conversion), "a " + std::string(call) + " " + prize, "on this play",
             "How often teams that chose it here made the line to gain. Sacks and scrambles count as passes"});
    }
    preview.summary = "On " + describeDown(situation) + ", a pass is lost " + percent(pass.risk, 1) +
                      " of the time and " + prize + " " + percent(pass.conversion) + ". A run is lost " +
                      percent(run.risk, 1) + " and " + prize + " " + percent(run.conversion) + ".";
    if (situation.down >= 3 && pass.conversion - run.conversion > 2 * (pass.risk - run.risk)) {
        preview.summary += " Coming up short gives up the ball too, so the pass is worth its risk.";
    }
    return preview;
}

std::string summariseGame(const TurnoverData& data, const BookedGame& game) {
    if (!std::ranges::contains(data.plays.seasons, game.log.season)) {
        return "Too few plays came before this game to rate it.";
    }
    std::vector<std::string> sentences;
    for (const bool home : {false, true}) {
        std::size_t giveaways = 0;
        double expected = 0;
        for (SnapNumber number = game.firstSnap; number < game.endSnap; ++number) {
            if (const Snap& snap = data.book().snaps[number]; (snap.situation.isHome != 0) == home) {
                giveaways += snap.isGiveaway ? 1 : 0;
                expected += data.plays.risks[number].overall();
            }
        }
        std::size_t onKicks = 0;
        for (const Play& play : game.log.plays) {
            onKicks += static_cast<std::size_t>(play.isKick() ? play.turnoversBy(home) : 0);
        }
        sentences.push_back("The " + data.teamName(game.teams[home ? 0 : 1]) + " had " +
                            counted(giveaways, "giveaway") + " against " + readableNumber(expected, 1) + " expected" +
                            (onKicks > 0 ? ", and " + std::to_string(onKicks) + " more on special teams." : "."));
    }
    return join(sentences, " ");
}

} // namespace hashmark
