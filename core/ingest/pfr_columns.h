#pragma once

#include "ingest/layout.h"

namespace hashmark {

/// Which statistic each column of a Pro Football Reference table holds, if any.
///
/// Headings such as "Yds" and "TD" repeat. What they mean comes from the heading above them, from a prefix as in
/// "RushingYds", or from the last telling heading to their left.
std::vector<std::optional<Stat>> pfrStatColumns(const Header& header);

/// Reads a starter's line, such as "324 rushes for 1,551 yards, 9 td".
void readPfrSummary(std::string_view text, StatLine& line);

} // namespace hashmark
