#pragma once

#include "football/skipped_rows.h"
#include "numerics/task.h"
#include "store/database.h"
#include "store/resolve.h"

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
    std::optional<int> firstSeason, lastSeason;
    /// Nothing for a table that has no resolved rows of its own, such as plays.
    std::optional<ImportEffects> effects;
    /// Of its rows as they were read.
    std::uint64_t fingerprint = 0;
};

/// What was last fetched from an address.
struct Fetched {
    /// The publisher's time of its last update, and the server's tag for the file.
    std::string stamp, etag;
    /// YYYY-MM-DD.
    std::string day;
};

struct NewImport {
    Source source = Source::HashmarkTable;
    std::string origin;
    /// The file's own table, then whatever else it tells, such as its players' biographies.
    std::vector<RecordBatch> tables;
    SkippedRows skipped = {};
    /// If set, the import replaces the earlier one of the same origin.
    std::optional<Fetched> fetched = {};

    [[nodiscard]] std::uint64_t fingerprint() const;
};

struct ImportOutcome {
    Import import;
    /// False if an earlier import, which `import` then is, holds exactly these rows.
    bool isNew = false;
};

/// Adds files' rows and resolves the tables anew: all of it, or nothing if anything fails or the task is cancelled.
std::vector<ImportOutcome> addImports(Database& database, std::vector<NewImport> imports, const Task& task = {});

/// Replaces everything from `source` by `imports`, in one step.
void replaceImports(Database& database, Source source, std::vector<NewImport> imports, const Task& task = {});

/// Leaves the data as if the import had never been made. False if there is no such import.
bool removeImport(Database& database, std::int64_t id, const Task& task = {});

std::vector<Import> listImports(Database& database);
std::vector<Import> listImports(SQLite::Database& connection);

/// By address.
std::map<std::string, Fetched> listFetched(Database& database);
/// Records that the file at an address was found unchanged.
void confirmFetched(Database& database, const std::string& address, const Fetched& fetched);

} // namespace hashmark
