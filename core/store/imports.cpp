#include "store/imports.h"

#include "football/fingerprint.h"
#include "store/columns.h"
#include "store/plays.h"
#include "store/resolved_tables.h"

#include <SQLiteCpp/VariadicBind.h>

#include <set>

namespace hashmark {
namespace {

std::string nameOf(Source source) {
    return std::string(sourceNames.at(static_cast<std::size_t>(source)));
}

Source sourceNamed(std::string_view name) {
    const auto* found = std::ranges::find(sourceNames, name);
    if (found == sourceNames.end()) {
        throw SQLite::Exception("an import has the unknown source '" + std::string(name) + "'");
    }
    return static_cast<Source>(found - sourceNames.begin());
}

std::array<std::optional<int>, 2> seasonsOf(const RecordBatch& batch) {
    const auto extremes = []<class Record>(const std::vector<Record>& rows) -> std::array<std::optional<int>, 2> {
        if constexpr (requires { rows.front().season; }) {
            if (!rows.empty()) {
                const auto [first, last] = std::ranges::minmax_element(rows, {}, &Record::season);
                return {first->season, last->season};
            }
        }
        return {};
    };
    return std::visit(extremes, batch);
}

std::int64_t insertNew(SQLite::Database& connection, const NewImport& import, std::int64_t fingerprint) {
    const std::string source = nameOf(import.source);
    const std::string kind(tableOf(import.tables.front()));
    const auto [firstSeason, lastSeason] = seasonsOf(import.tables.front());
    Cursor header(connection,
                  "INSERT INTO imports (source, origin, kind, fingerprint, rows, skipped, first_season, last_season) "
                  "VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
    header.bind(source), header.bind(import.origin), header.bind(kind), header.bind(fingerprint);
    header.bind(rowCount(import.tables.front())), header.bind(import.skipped.count), header.bind(firstSeason),
        header.bind(lastSeason);
    header.step();
    const std::int64_t id = connection.getLastInsertRowid();

    Cursor skip(connection, "INSERT INTO skipped_rows VALUES (?, ?, ?)");
    for (const SkippedRow& row : import.skipped.listed) {
        skip.bind(id), skip.bind(row.line), skip.bind(row.cause);
        skip.step();
    }
    for (const RecordBatch& batch : import.tables) {
        std::visit([&](const auto& rows) { insertRows(connection, "source_" + std::string(tableOf(batch)), rows, id); },
                   batch);
    }
    return id;
}

struct Insertion {
    std::int64_t id = 0;
    bool isNew = false;
    bool changesRecords = false;
};

/// The rows of a new import move on to `fresh`.
Insertion insert(SQLite::Database& connection, NewImport& import, FreshRecords& fresh) {
    const auto fingerprint = static_cast<std::int64_t>(import.fingerprint());
    SQLite::Statement earlier(connection, "SELECT id FROM imports WHERE source = ? AND kind = ? AND fingerprint = ?");
    SQLite::bind(earlier, nameOf(import.source), std::string(tableOf(import.tables.front())), fingerprint);
    const bool isNew = !earlier.executeStep();
    Insertion result{isNew ? insertNew(connection, import, fingerprint) : earlier.getColumn(0).getInt64(), isNew,
                     isNew};
    if (import.fetched) {
        SQLite::Statement replace(connection, "DELETE FROM imports WHERE origin = ? AND id != ?");
        SQLite::bind(replace, import.origin, result.id);
        result.changesRecords |= replace.exec() > 0;
        SQLite::Statement note(connection, "INSERT OR REPLACE INTO downloads VALUES (?, ?, ?, ?, ?)");
        SQLite::bind(note, import.origin, result.id, import.fetched->stamp, import.fetched->etag, import.fetched->day);
        note.exec();
    }
    if (std::vector<RecordBatch> tables = std::move(import.tables); isNew) {
        // Plays take no part in resolving, and are large.
        std::erase_if(tables, [](const RecordBatch& batch) { return tableOf(batch) == GamePlays::table; });
        fresh[result.id] = std::move(tables);
    }
    return result;
}

} // namespace

std::uint64_t NewImport::fingerprint() const {
    std::uint64_t sum = 0;
    for (const RecordBatch& batch : tables) {
        sum += std::visit([](const auto& rows) { return fingerprintOfRows(rows); }, batch);
    }
    return sum;
}

std::vector<ImportOutcome> addImports(Database& database, std::vector<NewImport> imports, const Task& task) {
    std::vector<ImportOutcome> outcomes;
    database.write(
        [&](SQLite::Database& connection) {
            std::vector<Insertion> insertions;
            std::set<std::string_view> changed;
            FreshRecords fresh;
            for (NewImport& import : imports) {
                task.throwIfCancelled();
                const std::string_view kind = tableOf(import.tables.front());
                if (insertions.emplace_back(insert(connection, import, fresh)).changesRecords) {
                    changed.insert(kind);
                }
            }
            if (std::erase_if(changed, isCollegeTable) > 0) {
                rebuildCollegeTables(connection, task, &fresh);
            }
            const bool playsChanged = changed.erase(GamePlays::table) > 0;
            if (!changed.empty() || (playsChanged && needsPunts(connection))) {
                rebuildResolvedTables(connection, task, &fresh);
            } else if (playsChanged) {
                resolvePlays(connection);
            }
            const std::vector<Import> stored = listImports(connection);
            for (const Insertion& insertion : insertions) {
                outcomes.push_back({*std::ranges::find(stored, insertion.id, &Import::id), insertion.isNew});
            }
        },
        task);
    return outcomes;
}

std::map<std::string, Fetched> listFetched(Database& database) {
    std::map<std::string, Fetched> fetched;
    database.read([&](SQLite::Database& connection) {
        for (SQLite::Statement row(connection, "SELECT address, stamp, etag, fetched_on FROM downloads");
             row.executeStep();) {
            fetched[row.getColumn(0).getString()] = {row.getColumn(1).getString(), row.getColumn(2).getString(),
                                                     row.getColumn(3).getString()};
        }
    });
    return fetched;
}

void confirmFetched(Database& database, const std::string& address, const Fetched& fetched) {
    database.write([&](SQLite::Database& connection) {
        SQLite::Statement update(connection, "UPDATE downloads SET stamp = ?, fetched_on = ? WHERE address = ?");
        SQLite::bind(update, fetched.stamp, fetched.day, address);
        update.exec();
    });
}

void replaceImports(Database& database, Source source, std::vector<NewImport> imports, const Task& task) {
    database.write(
        [&](SQLite::Database& connection) {
            SQLite::Statement remove(connection, "DELETE FROM imports WHERE source = ?");
            remove.bind(1, nameOf(source));
            remove.exec();
            FreshRecords fresh;
            for (NewImport& import : imports) {
                task.throwIfCancelled();
                insert(connection, import, fresh);
            }
            rebuildCollegeTables(connection, task, &fresh);
            rebuildResolvedTables(connection, task, &fresh);
        },
        task);
}

bool removeImport(Database& database, std::int64_t id, const Task& task) {
    bool existed = false;
    database.write(
        [&](SQLite::Database& connection) {
            const std::vector<Import> imports = listImports(connection);
            const auto import = std::ranges::find(imports, id, &Import::id);
            existed = import != imports.end();
            if (existed) {
                connection.exec("DELETE FROM imports WHERE id = " + std::to_string(id));
                (isCollegeTable(import->kind) ? rebuildCollegeTables : rebuildResolvedTables)(connection, task,
                                                                                              nullptr);
            }
        },
        task);
    return existed;
}

std::vector<Import> listImports(Database& database) {
    std::vector<Import> imports;
    database.read([&](SQLite::Database& connection) { imports = listImports(connection); });
    return imports;
}

std::vector<Import> listImports(SQLite::Database& connection) {
    std::vector<Import> imports;
    Cursor row(connection, "SELECT id, source, origin, kind, imported_at, rows, skipped, first_season, last_season, "
                           "fingerprint, added, changed, overruled FROM imports ORDER BY id");
    Cursor skip(connection, "SELECT line, cause FROM skipped_rows WHERE import_id = ? ORDER BY line");
    while (row.step()) {
        Import& import = imports.emplace_back();
        std::string source;
        row.read(import.id);
        row.read(source);
        import.source = sourceNamed(source);
        row.read(import.origin);
        row.read(import.kind);
        row.read(import.importedAt);
        row.read(import.rows);
        row.read(import.skipped.count);
        row.read(import.firstSeason);
        row.read(import.lastSeason);
        row.read(import.fingerprint);
        std::optional<std::size_t> added;
        row.read(added);
        if (added) {
            import.effects.emplace().added = *added;
            row.read(import.effects->changed);
            row.read(import.effects->overruled);
        }
        skip.bind(import.id);
        while (skip.step()) {
            SkippedRow& skipped = import.skipped.listed.emplace_back();
            skip.read(skipped.line);
            skip.read(skipped.cause);
        }
    }
    return imports;
}

} // namespace hashmark
