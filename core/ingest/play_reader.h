#pragma once

#include "ingest/fields.h"

namespace hashmark {

/// Gives the people of one game their numbers.
class GamePeople {
public:
    /// `Play::unknown` for nobody.
    std::int16_t numberOf(std::string_view id, std::string_view name, GamePlays& game);

private:
    std::map<std::string, std::int16_t, std::less<>> m_numbers;
};

/// Reads the play in one row of a play-by-play file.
class PlayReader {
public:
    explicit PlayReader(const Header& header);

    /// Nothing for a row that is no play, such as a timeout, and for a try after a touchdown.
    [[nodiscard]] std::optional<Play> read(const Row& row, GamePlays& game, GamePeople& people) const;
    [[nodiscard]] std::string_view description(const Row& row) const { return m_description.text(row); }

private:
    struct Person {
        Field id, name;
    };

    [[nodiscard]] std::optional<PlayKind> kindOf(const Row& row) const;
    void readSituation(const Row& row, Play& play) const;
    void readFumbles(const Row& row, const TeamCode& offence, int season, Play& play) const;
    void readPeople(const Row& row, GamePlays& game, GamePeople& people, Play& play) const;
    void readPunt(const Row& row, GamePlays& game, GamePeople& people, Play& play) const;

    Field m_id, m_offence, m_type, m_description;
    Field m_quarter, m_clock, m_gameClock, m_down, m_toGo, m_toGoal, m_lead, m_ownTimeouts, m_theirTimeouts;
    Field m_shotgun, m_noHuddle, m_twoPoint, m_penalty, m_sack, m_complete, m_yards, m_interception;
    Field m_fumble, m_fumbleLost, m_kickDistance, m_puntBlocked, m_airYards, m_scramble;
    std::array<Field, 2> m_fumbledBy, m_recoveredBy;
    Person m_passer, m_rusher, m_receiver, m_punter, m_fumbler;
};

} // namespace hashmark
