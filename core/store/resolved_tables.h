#pragma once

#include "numerics/task.h"
#include "store/database.h"
#include "store/resolve.h"

namespace hashmark {

ResolvedTables loadResolvedTables(Database& database, const Task& task = {});

/// Resolves the records anew, inside the transaction that changed them.
void rebuildResolvedTables(SQLite::Database& connection, const Task& task);

} // namespace hashmark
