#pragma once

#include "store/sources.h"

namespace hashmark {

/// Gives rows that have only a stand-in id the real id of their player, where exactly one fits. A name is never enough:
/// it takes the same birth year too, or the same team in the same season. A surname takes both. The rest stay apart.
void matchStandIns(SourceTables& sources);

} // namespace hashmark
