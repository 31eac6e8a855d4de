#include "usecases/turnovers/team_report.h"

#include "football/text.h"

#include <format>

namespace hashmark {
namespace {

using enum TableColumn::Type;

constexpr double noiseChance = 0.05;
constexpr std::size_t peopleListed = 8;

double per100(double count, std::size_t plays) {
    return 100 * count / static_cast<double>(plays);
}

std::string summarise(const TurnoverData& data, const Focus& focus, const Tally& tally) {
    const std::string unit =
        "The " + data.teamName(focus.team) + (focus.side == Side::Offence ? " offence" : " defence");
    const std::string text = unit + " had " + describeTally(tally, focus.side) + ". ";
    if (tally.expected < minExpectedToChart) {
        return text + "That is too few to chart: choose more games.";
    }
    if (tally.chanceOfSoExtreme() >= noiseChance) {
        return text + "Chance alone could explain the difference.";
    }
    return text + "That is " + (static_cast<double>(tally.giveaways) > tally.expected ? "more" : "fewer") +
           " than chance explains.";
}

std::vector<KeyFigure> keyFigures(const TeamProfile& profile, Side side) {
    const Tally& tally = profile.overall.tally;
    const RateRatio ratio = tally.ratio();
    const auto change = [](double value) { return signedNumber(100 * (value - 1), 0) + "%"; };
    const FumbleLuck& luck = profile.luck;
    const double extraLost = static_cast<double>(luck.lost) - luck.expectedLost;
    const SpecialTeams& kicks = profile.specialTeams;
    return {
        {std::to_string(tally.giveaways), std::string(eventNoun(side)) + "s",
         readableNumber(tally.expected, 1) + " for an average team",
         "Interceptions and fumbles lost on runs and passes, beside what an average team would have on the same calls "
         "in the same situations"},
        {change(ratio.estimate), "true rate against the league",
         "range " + change(ratio.low) + " to " + change(ratio.high),
         "The record, pulled toward the league as far as so few turnovers call for. The range holds the truth eight "
         "times in ten"},
        {signedNumber(side == Side::Offence ? -extraLost : extraLost, 1), "fumble-recovery luck",
         (side == Side::Offence ? "lost " : "won ") + std::to_string(luck.lost) + " of " +
             counted(luck.fumbles, "fumble"),
         "Loose balls gained beyond the league's rate. Who falls on a fumble is mostly chance, so do not expect it to "
         "last"},
        {std::format("{} lost, {} won", kicks.lost, kicks.won), "on special teams",
         readableNumber(kicks.usual, 1) + " of each is usual",
         "Turnovers on punts, kickoffs and field goals in these games. They are in no other figure here"},
    };
}

std::vector<std::string> findings(const TeamProfile& profile, Side side) {
    const std::vector<const SituationSlice*> key = profile.keySituations();
    const bool anyStandsOut = std::ranges::any_of(key, &SituationSlice::standsOut);
    std::vector<std::string> lines{
        anyStandsOut
            ? "Where it differs from the league by more than noise, that is said."
            : "No situation differs from the league by more than noise. These are where the most is at stake."};
    for (const SituationSlice* slice : key) {
        const Tally& tally = slice->tally;
        std::string line = std::string(slice->kind->phrase) + ": " + describeTally(tally, side) + ".";
        line.replace(0, 1, upperAscii(line.substr(0, 1)));
        if (slice->standsOut) {
            line += static_cast<double>(tally.giveaways) > tally.expected ? " That is more than noise explains."
                                                                          : " That is fewer than noise explains.";
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

/// The busiest few, by `sizeOf`.
template <class Line>
std::vector<PersonNumber> busiest(const std::map<PersonNumber, Line>& lines,
                                  const std::function<std::size_t(const Line&)>& sizeOf) {
    std::vector<PersonNumber> people;
    for (const auto& [person, line] : lines) {
        people.push_back(person);
    }
    std::ranges::stable_sort(people, std::greater(), [&](PersonNumber person) { return sizeOf(lines.at(person)); });
    people.resize(std::min(people.size(), peopleListed));
    return people;
}

Table quarterbackTable(const TurnoverData& data, const TeamProfile& profile, Side side) {
    Table table({{"person", "", Serial},
                 {"player_id", "Id"},
                 {"name", "Quarterback"},
                 {"plays", "Plays", Number, 0, "Runs and passes while he was in"},
                 {"giveaways", side == Side::Offence ? "Lost" : "Taken", Number, 0,
                  "Turnovers on those plays, whoever lost the ball"},
                 {"expected", "Average", Number, 1, "What an average team would have on those plays"}});
    for (const PersonNumber person :
         busiest<Slice>(profile.quarterbacks, [](const Slice& slice) { return slice.tally.plays; })) {
        const Tally& tally = profile.quarterbacks.at(person).tally;
        table.add(person, data.playerId(person), data.personName(person), tally.plays, tally.giveaways, tally.expected);
    }
    return table;
}

Table carrierTable(const TurnoverData& data, const TeamProfile& profile) {
    Table table({{"person", "", Serial},
                 {"player_id", "Id"},
                 {"name", "Ball carrier"},
                 {"touches", "Touches", Number, 0, "Carries, catches and sacks"},
                 {"fumbles", "Fumbles", Number},
                 {"lost", "Lost", Number},
                 {"rate", "Per 100", Number, 1,
                  "Fumbles per 100 touches. The league has " + readableNumber(100 * profile.fumblesPerTouch, 1) +
                      " on carries and catches; quarterbacks, with sacks and snaps, have far more"}});
    for (const PersonNumber person : busiest<CarrierLine>(
             profile.carriers, [](const CarrierLine& line) { return line.touches.size() + 20 * line.fumbles; })) {
        const CarrierLine& line = profile.carriers.at(person);
        table.add(person, data.playerId(person), data.personName(person), line.touches.size(), line.fumbles, line.lost,
                  per100(static_cast<double>(line.fumbles), line.touches.size()));
    }
    return table;
}

double edgeOf(const Standing& standing) {
    return static_cast<double>(standing.defence.giveaways) - standing.defence.expected -
           static_cast<double>(standing.offence.giveaways) + standing.offence.expected;
}

} // namespace

Span recentSpan(const TurnoverData& data) {
    return {.firstSeason = data.plays.seasons.back() - 1, .lastSeason = data.plays.seasons.back(), .lastGames = 17};
}

std::string describeSpan(const Span& span) {
    std::string text =
        span.lastGames > 0 ? "last " + counted(span.lastGames, "game") : seasonRange(span.firstSeason, span.lastSeason);
    if (span.lastWeek != Span().lastWeek) {
        text += ", weeks " + seasonRange(span.firstWeek, span.lastWeek);
    }
    if (span.call != Call::Both) {
        text += span.call == Call::Pass ? ", passes only" : ", runs only";
    }
    return text + (span.withPlayoffs ? "" : ", without playoffs") +
           (span.withGarbageTime ? "" : ", without garbage time");
}

std::string_view eventNoun(Side side) {
    return side == Side::Offence ? "giveaway" : "takeaway";
}

std::string describeTally(const Tally& tally, Side side) {
    return counted(tally.giveaways, eventNoun(side)) + " in " + counted(tally.plays, "play") +
           ", where an average team would have " + readableNumber(tally.expected, 1);
}

TeamReport reportTeam(const TurnoverData& data, const Span& span, const Focus& focus) {
    TeamReport report{profileTeam(Selection(data.plays, span), focus), {}};
    const TeamProfile& profile = report.profile;
    report.summary = summarise(data, focus, profile.overall.tally);
    report.isTooThin = profile.overall.tally.expected < minExpectedToChart;
    if (!report.isTooThin) {
        report.figures = keyFigures(profile, focus.side);
        report.findings = findings(profile, focus.side);
        report.quarterbacks = quarterbackTable(data, profile, focus.side);
        report.carriers = carrierTable(data, profile);
    }
    return report;
}

Table profileTable(const TurnoverData& data, TeamNumber team, const std::array<TeamReport, 2>& reports) {
    Table table({{"team", "Team"},
                 {"side", "Side"},
                 {"by", "By"},
                 {"slice", "Slice"},
                 {"plays", "Plays", Number},
                 {"turnovers", "Turnovers", Number},
                 {"expected", "Expected", Number, 1},
                 {"ratio", "Shrunk ratio", Number, 2},
                 {"ratio_p10", "Low", Number, 2},
                 {"ratio_p90", "High", Number, 2},
                 {"stands_out", "Stands out"}});
    for (std::size_t side = 0; side < reports.size(); ++side) {
        const TeamProfile& profile = reports[side].profile;
        const auto add = [&](std::string_view by, std::string_view slice, const Tally& tally,
                             std::string_view standsOut) {
            const RateRatio ratio = tally.ratio();
            table.add(data.book().teams[team], side == 0 ? "offence" : "defence", by, slice, tally.plays,
                      tally.giveaways, tally.expected, ratio.estimate, ratio.low, ratio.high, standsOut);
        };
        add("all", "all", profile.overall.tally,
            profile.overall.tally.chanceOfSoExtreme() < noiseChance ? "yes" : "no");
        if (reports[side].isTooThin) {
            continue;
        }
        for (std::size_t i = 0; i < breakdowns().size(); ++i) {
            for (const SituationSlice& slice : profile.situations[i]) {
                add(breakdowns()[i].key, slice.kind->label, slice.tally, slice.standsOut ? "yes" : "no");
            }
        }
        const Table& quarterbacks = reports[side].quarterbacks;
        for (std::size_t row = 0; row < quarterbacks.rows() && side == 0; ++row) {
            const auto person = static_cast<PersonNumber>(quarterbacks.number(row, 0));
            add("quarterback", data.personName(person), profile.quarterbacks.at(person).tally, "");
        }
    }
    return table;
}

LeagueReport reportLeague(const TurnoverData& data, const Span& span) {
    const Selection selection(data.plays, span);
    LeagueReport report;
    double expected = 0;
    for (std::size_t index = 0; index < data.book().teams.size(); ++index) {
        const auto team = static_cast<TeamNumber>(index);
        if (!selection.gamesOf(team).empty()) {
            report.standings.push_back({team, selection.tally(selection.snapsOf({team, Side::Offence})),
                                        selection.tally(selection.snapsOf({team, Side::Defence}))});
            expected += report.standings.back().offence.expected;
        }
    }
    if (report.standings.empty() || expected < minExpectedToChart * static_cast<double>(report.standings.size())) {
        return {"These games hold too few turnovers to tell teams apart. Choose more of them.", {}, {}};
    }
    std::ranges::stable_sort(report.standings, std::greater(), edgeOf);
    const auto describe = [&](const Standing& standing) {
        return data.teamName(standing.team) + " (" + signedNumber(edgeOf(standing), 0) + ")";
    };
    report.summary = "The " + describe(report.standings.front()) +
                     " beat their expected turnover margin by most, and the " + describe(report.standings.back()) +
                     " fell furthest short.";
    const std::string usual = "What an average team would have on the same calls in the same situations";
    report.table = Table({{"team", "", Serial},
                          {"name", "Team"},
                          {"giveaways", "Giveaways", Number},
                          {"giveaways_expected", "Average", Number, 1, usual},
                          {"takeaways", "Takeaways", Number},
                          {"takeaways_expected", "Average", Number, 1, usual},
                          {"edge", "Edge", Number, 1, "Takeaways above average, less giveaways above average"}});
    for (const Standing& standing : report.standings) {
        report.table.add(standing.team, data.teamName(standing.team), standing.offence.giveaways,
                         standing.offence.expected, standing.defence.giveaways, standing.defence.expected,
                         edgeOf(standing));
    }
    return report;
}

} // namespace hashmark
