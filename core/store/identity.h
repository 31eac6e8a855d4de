#pragma once

#include "football/records.h"

#include <unordered_map>

namespace hashmark {

/// Works out which ids belong to one player, from the rows that state several together. Names play no part.
class Identities {
public:
    /// Ties the ids of a row to each other. Offer rows from the most trusted to the least: a tie is refused if it
    /// would give a player two ids of one scheme, which is how a namesake's mistaken id shows.
    void link(const PlayerRecord& row);

    /// The id that stands for the player who has `id`.
    [[nodiscard]] const PlayerId& canonical(const PlayerId& id) const;

    /// Every id of that player, the canonical one first.
    [[nodiscard]] std::vector<PlayerId> idsOf(const PlayerId& id) const;

private:
    std::size_t setOf(const PlayerId& id);

    std::unordered_map<PlayerId, std::size_t> m_setById;
    /// Each sorted by scheme.
    std::vector<std::vector<PlayerId>> m_sets;
};

} // namespace hashmark
