#pragma once

#include "ingest/demo/athlete.h"

namespace hashmark::demo {

/// Writes a simulated game's plays down, as a source would have.
class PlayLog {
public:
    /// With a null `game` it keeps nothing.
    explicit PlayLog(GamePlays* game) : m_game(game) {}

    std::int16_t numberOf(const Athlete* player);
    void add(Play play);

private:
    [[nodiscard]] std::string describe(const Play& play) const;

    GamePlays* m_game;
    std::vector<const Athlete*> m_people;
};

} // namespace hashmark::demo
