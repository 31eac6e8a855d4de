#include "usecases/turnovers/play_lists.h"

#include "store/plays.h"

#include <format>

namespace hashmark {
namespace {

/// Fewer snaps than this in a game are a trick play or mopping up.
constexpr int snapsOfAQuarterback = 10;

/// Adds those who took enough of the snaps of the team, or of any team, in these games: the latest game first, and in
/// each the busiest first.
void addQuarterbacks(const PlayBook& book, std::span<const BookedGame> games, std::optional<TeamNumber> team,
                     int leastSnaps, std::vector<PersonNumber>& people) {
    for (std::size_t index = games.size(); index-- > 0;) {
        const BookedGame* game = &games[index];
        std::map<PersonNumber, int> snaps;
        for (SnapNumber number = game->firstSnap; number < game->endSnap && (!team || game->has(*team)); ++number) {
            snaps[book.snaps[number].quarterback] += !team || book.offenceOf(book.snaps[number]) == team ? 1 : 0;
        }
        std::vector<std::pair<PersonNumber, int>> ordered(snaps.begin(), snaps.end());
        std::ranges::stable_sort(ordered, std::greater(), &std::pair<PersonNumber, int>::second);
        for (const auto& [person, count] : ordered) {
            if (count >= leastSnaps && person != nobody && !std::ranges::contains(people, person)) {
                people.push_back(person);
            }
        }
    }
}

} // namespace

std::string describeDown(const Situation& s) {
    constexpr std::array downs{"", "1st", "2nd", "3rd", "4th"};
    const std::string place =
        s.toGoal > 50 ? "own " + std::to_string(100 - s.toGoal) : "their " + std::to_string(s.toGoal);
    return downs.at(static_cast<std::uint8_t>(s.down)) +
           (" & " + (s.toGo >= s.toGoal ? "goal" : std::to_string(s.toGo))) + " at " +
           (s.toGoal == 50 ? "midfield" : place);
}

std::string describeClock(const Situation& s) {
    return std::format("{} {}:{:02}", s.quarter > 4 ? "OT" : "Q" + std::to_string(s.quarter), s.clock / 60,
                       s.clock % 60);
}

std::string describeResult(const Play& play) {
    if (play.isGiveaway()) {
        return play.intercepted != 0 ? "Interception" : "Fumble lost";
    }
    if (play.kind == PlayKind::Incomplete || play.kind == PlayKind::Sack) {
        return play.kind == PlayKind::Sack ? "Sack" : "Incomplete";
    }
    return (play.isPass() ? "Pass, " : "Run, ") + std::to_string(play.yards) + " yd";
}

Table listPlays(const TurnoverData& data, std::vector<SnapNumber> snaps, const Task& task) {
    const PlayBook& book = data.book();
    std::ranges::stable_sort(snaps, std::greater(), [&](SnapNumber snap) {
        return book.snaps[snap].isGiveaway ? std::pair(true, static_cast<float>(book.snaps[snap].game))
                                           : std::pair(false, data.plays.risks[snap].overall());
    });
    snaps.resize(std::min(snaps.size(), maxPlaysListed));

    using enum TableColumn::Type;
    Table table({{"game", "", Serial},
                 {"name", "Game"},
                 {"offence", "Ball"},
                 {"clock", "Clock"},
                 {"down", "Situation"},
                 {"lead", "Lead", Number, 0, "The offence's"},
                 {"risk", "Risk", Share, 1, "Before the snap, from a model that never saw this game"},
                 {"result", "Result"},
                 {"description", "Play"}});
    Database database(data.data->path);
    std::map<std::uint32_t, TextList> descriptions;
    for (const SnapNumber number : snaps) {
        task.throwIfCancelled();
        const Snap& snap = book.snaps[number];
        const BookedGame& game = book.games[snap.game];
        if (!descriptions.contains(snap.game)) {
            descriptions[snap.game] = loadDescriptions(database, game.log);
        }
        const std::vector<std::string_view> texts = descriptions[snap.game].items();
        const float risk = data.plays.risks[number].overall();
        table.add(snap.game, data.gameName(game), book.teams[book.offenceOf(snap)], describeClock(snap.situation),
                  describeDown(snap.situation), snap.situation.lead, risk > 0 ? risk : missing,
                  describeResult(book.playOf(snap)), texts.size() == game.log.plays.size() ? texts[snap.play] : "");
    }
    return table;
}

std::vector<PersonNumber> quarterbacksOf(const PlayBook& book, TeamNumber team) {
    std::vector<PersonNumber> people;
    addQuarterbacks(book, book.games, team, snapsOfAQuarterback, people);
    return people;
}

std::vector<PersonNumber> possibleStarters(const TurnoverData& data, TeamNumber team) {
    const PlayBook& book = data.book();
    const int season = book.games.back().log.season;
    std::vector<PersonNumber> people;
    addQuarterbacks(book, book.gamesOf(season - 1, season), team, snapsOfAQuarterback, people);

    // The last game of a season is often a reserve's, so the starter is the busiest of the last three.
    std::map<PersonNumber, int> recent;
    auto game = book.games.rbegin();
    for (int seen = 0; seen < 3 && game != book.games.rend(); seen += game++->has(team) ? 1 : 0) {
        for (SnapNumber number = game->firstSnap; number < game->endSnap && game->has(team); ++number) {
            recent[book.snaps[number].quarterback] += book.offenceOf(book.snaps[number]) == team ? 1 : 0;
        }
    }
    std::ranges::stable_sort(people, std::greater(), [&](PersonNumber person) { return recent[person]; });

    const auto own = std::ssize(people);
    addQuarterbacks(book, book.gamesOf(season - 1, season), std::nullopt, 3 * snapsOfAQuarterback, people);
    std::ranges::sort(people.begin() + own, people.end(), {},
                      [&](PersonNumber person) { return data.personName(person); });
    return people;
}

} // namespace hashmark
