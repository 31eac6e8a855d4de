#pragma once

#include "football/college.h"
#include "numerics/task.h"
#include "store/database.h"
#include "store/resolve.h"

namespace hashmark {

League loadLeague(Database& database, const Task& task = {});

/// By import, rows that were just stored and so need not be read back. Resolving takes from them what it uses.
using FreshRecords = std::map<std::int64_t, std::vector<RecordBatch>>;

/// Resolves the records anew, inside the transaction that changed them.
void rebuildResolvedTables(SQLite::Database& connection, const Task& task, FreshRecords* fresh = nullptr);

/// The same for the college tables, which change only with a college import.
College loadCollege(Database& database, const Task& task = {});
void rebuildCollegeTables(SQLite::Database& connection, const Task& task, FreshRecords* fresh = nullptr);

/// The combine's own rows, with nothing merged into them of what came later.
std::vector<PlayerRecord> loadCombine(Database& database);

/// Changes with the college tables and the lists of players.
std::uint64_t fingerprintOfProspects(Database& database);

} // namespace hashmark
