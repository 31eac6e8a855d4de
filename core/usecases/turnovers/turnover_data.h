#pragma once

#include "turnover/selection.h"
#include "turnover/what_if.h"
#include "usecases/dataset.h"
#include "usecases/table.h"

namespace hashmark {

/// Throws, saying how to get some, if the database has no plays.
PlayBook loadPlayBook(const Dataset& data, const Task& task = {});

/// A team by its code, any of its old codes, or any part of its name. Throws, listing the teams, otherwise.
TeamNumber identifyTeam(const Dataset& data, const PlayBook& book, std::string_view text);

/// A model through one season, applied to every run and pass of later ones.
Table predictTurnovers(const Dataset& data, int through, int first, int last, std::uint32_t seed,
                       const Task& task = {});

/// A team's next game after the last one that has plays.
struct NextGame {
    TeamNumber opponent = 0;
    /// "week 1 of 2025, at home".
    std::string when;
};

/// A database's plays with all that has been learned from them. It never changes, so any thread may use it.
class TurnoverData {
public:
    /// Trains whatever the database does not hold yet, and keeps it. Throws if there are too few plays to learn from.
    TurnoverData(std::shared_ptr<const Dataset> dataset, std::uint32_t seed, const Task& task = {});
    TurnoverData(const TurnoverData&) = delete;
    TurnoverData& operator=(const TurnoverData&) = delete;

    [[nodiscard]] const PlayBook& book() const { return plays.book; }
    [[nodiscard]] std::string teamName(TeamNumber team) const;
    /// His full name, and his id in the league, where his seasons are loaded too.
    [[nodiscard]] std::string personName(PersonNumber person) const;
    [[nodiscard]] PlayerId playerId(PersonNumber person) const;
    /// "KC at PHI, week 3 of 2024".
    [[nodiscard]] std::string gameName(const BookedGame& game) const;
    [[nodiscard]] std::optional<NextGame> nextGame(TeamNumber team) const;

    std::shared_ptr<const Dataset> data;
    RatedPlays plays;
    LatestModels models;
    /// As it stands before the next game.
    std::optional<FormTracker> form;
    std::optional<TypicalGame> typicalGame;

private:
    /// For each person of the book; null if the league does not know him.
    std::vector<const Player*> m_players;
};

} // namespace hashmark
