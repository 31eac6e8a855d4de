#pragma once

#include "numerics/input_table.h"
#include "projection/careers.h"

namespace hashmark {

/// The columns of a casebook's inputs, from `first` up to `last`.
struct ColumnRange {
    std::size_t first = 0;
    std::size_t last = 0;
};

/// A group's careers as the preset `best` sees them: a row for each season played in the group, and for each missed
/// just after one. A row holds only what was known when that season ended.
struct Casebook {
    Casebook(const League& league, const TeamRatings& teams, const Careers& careers);

    /// Rows of the careers, ascending.
    std::vector<std::size_t> years;
    /// A hash of each row's player id, which does not depend on who else is loaded.
    std::vector<std::uint32_t> owners;
    Matrix<float> inputs;
    std::vector<std::string> names;
    ColumnRange ageColumns, teamColumns;
};

/// The statistics that say most about a group's players: they get more inputs, and count for more as outcomes.
bool isCentral(Stat stat, Group group);

/// The total that best shows who has the job.
Stat workloadOf(Group group);

/// Falls from 1 for the first pick to 0 for the undrafted.
float draftCapital(std::optional<int> pick);

} // namespace hashmark
