#pragma once

#include "football/records.h"
#include "football/skipped_rows.h"
#include "football/source.h"
#include "numerics/task.h"
#include "store/database.h"

namespace hashmark {

/// One imported file.
struct Import {
    std::int64_t id = 0;
    Source source = Source::HashmarkTable;
    /// The file's path, or the address that it came from.
    std::string origin;
    /// The table that it holds, such as "player_seasons".
    std::string kind;
    /// UTC, in ISO 8601.
    std::string importedAt;
    std::size_t rows = 0;
    SkippedRows skipped;
};

struct NewImport {
    Source source = Source::HashmarkTable;
    std::string origin;
    RecordBatch records;
    SkippedRows skipped;
};

struct ImportOutcome {
    std::int64_t id = 0;
    /// False if an earlier import, the one that `id` names, holds exactly these rows. Nothing changed then.
    bool isNew = false;
    /// Rows that record other values than another import's: those that win, and those that lose.
    std::size_t overruling = 0;
    std::size_t overruled = 0;
};

/// Adds a file's rows and resolves the tables anew: all of it, or nothing if anything fails or the task is cancelled.
ImportOutcome addImport(Database& database, const NewImport& import, const Task& task = {});

/// Replaces everything from `source` by `imports`, in one step.
void replaceImports(Database& database, Source source, std::span<const NewImport> imports, const Task& task = {});

/// Leaves the data as if the import had never been made. False if there is no such import.
bool removeImport(Database& database, std::int64_t id, const Task& task = {});

std::vector<Import> listImports(Database& database);
std::vector<Import> listImports(SQLite::Database& connection);

} // namespace hashmark
