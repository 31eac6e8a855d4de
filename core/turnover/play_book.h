#pragma once

#include "football/records.h"
#include "turnover/situation.h"

#include <optional>

namespace hashmark {

/// Indices into a `PlayBook`'s teams, people and snaps.
using TeamNumber = std::uint16_t;
using PersonNumber = std::uint32_t;
using SnapNumber = std::uint32_t;
inline constexpr PersonNumber nobody = std::numeric_limits<PersonNumber>::max();

/// A quarterback who has yet to take a snap.
inline constexpr PersonNumber newcomer = nobody - 1;

struct Person {
    /// Empty if the source gave only a name.
    PlayerId id;
    std::string name;
};

/// A run or a pass.
struct Snap {
    Situation situation;
    std::uint16_t play = 0;
    /// By the call: sacks and scrambles count.
    bool isPass : 1 = false;
    bool isGiveaway : 1 = false;
    bool isGarbageTime : 1 = false;
    std::uint32_t game = 0;
    /// Who the passes so far say is under centre; and who really was, as the rest of the drive shows.
    PersonNumber presumedQuarterback = nobody;
    PersonNumber quarterback = nobody;
};

struct BookedGame {
    /// Without its people, who are in the book's.
    GamePlays log;
    /// Of the log as it was given.
    std::uint64_t fingerprint = 0;
    /// The home team, then the visitors.
    std::array<TeamNumber, 2> teams{};
    /// For each of the log's people.
    std::vector<PersonNumber> people = {};
    SnapNumber firstSnap = 0;
    SnapNumber endSnap = 0;

    [[nodiscard]] PersonNumber person(std::int16_t numberInGame) const {
        return numberInGame >= 0 && numberInGame < std::ssize(people) ? people[static_cast<std::size_t>(numberInGame)]
                                                                      : nobody;
    }
    [[nodiscard]] bool has(TeamNumber team) const { return teams[0] == team || teams[1] == team; }
};

/// Every game's plays in order of time, with the situation before each run and pass. It never changes once built.
class PlayBook {
public:
    PlayBook() = default;
    /// `logs` are in the order of season and week.
    explicit PlayBook(std::vector<GamePlays> logs);

    [[nodiscard]] const Play& playOf(const Snap& snap) const { return games[snap.game].log.plays[snap.play]; }
    [[nodiscard]] TeamNumber offenceOf(const Snap& snap) const {
        return games[snap.game].teams[snap.situation.isHome != 0 ? 0 : 1];
    }
    [[nodiscard]] TeamNumber defenceOf(const Snap& snap) const {
        return games[snap.game].teams[snap.situation.isHome != 0 ? 1 : 0];
    }
    [[nodiscard]] std::optional<TeamNumber> findTeam(const TeamCode& code) const;

    [[nodiscard]] std::vector<int> seasons() const;
    [[nodiscard]] std::span<const BookedGame> gamesOf(int firstSeason, int lastSeason) const;
    [[nodiscard]] std::vector<std::size_t> snapsOf(int firstSeason, int lastSeason) const;
    [[nodiscard]] std::size_t giveawaysAmong(std::span<const std::size_t> numbers) const;
    [[nodiscard]] std::vector<Situation> situationsOf(std::span<const std::size_t> numbers) const;

    /// Changes whenever a play of these seasons does.
    [[nodiscard]] std::uint64_t fingerprint(int firstSeason, int lastSeason) const;

    std::vector<TeamCode> teams;
    std::vector<Person> people;
    std::vector<BookedGame> games;
    std::vector<Snap> snaps;
};

} // namespace hashmark
