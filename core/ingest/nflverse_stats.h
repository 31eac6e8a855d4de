#pragma once

#include "ingest/fields.h"

namespace hashmark {

/// Reads a row of nflverse's statistics, a player's or a team's, as the catalogue counts them.
class NflverseStats {
public:
    explicit NflverseStats(const Header& header);

    [[nodiscard]] StatLine read(const Row& row, int season) const;

private:
    struct Sum {
        Stat stat;
        std::vector<Field> fields;
    };

    std::vector<Sum> m_sums;
    Field m_blockedKicks, m_returnTouchdowns;
};

} // namespace hashmark
