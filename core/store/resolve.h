#pragma once

#include "numerics/task.h"
#include "store/sources.h"

#include <map>

namespace hashmark {

/// What one import did to the resolved rows, given the imports before it.
struct ImportEffects {
    std::size_t added = 0;
    /// Rows that record other values than an earlier import's: those that win, and those that lose.
    std::size_t changed = 0;
    std::size_t overruled = 0;
};

using EffectsByImport = std::map<std::int64_t, ImportEffects>;

struct Resolution {
    ResolvedTables tables;
    /// By the name of the resolved table.
    std::map<std::string_view, EffectsByImport> effects;
};

/// Makes one row for each player, season, team and game. The order of the rows and of the imports plays no part.
///
/// Each value comes from the highest-ranking row that records it. Rows rank by source, then by games played (a later
/// snapshot of a season has more), then by how much they record, and last by their fingerprint.
Resolution resolve(SourceTables sources, const Task& task = {});

} // namespace hashmark
