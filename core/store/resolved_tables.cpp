#include "store/resolved_tables.h"

#include "football/fingerprint.h"
#include "store/columns.h"
#include "store/derive_seasons.h"
#include "store/imports.h"
#include "store/plays.h"

#include <map>

namespace hashmark {
namespace {

SourceTables loadSourceTables(SQLite::Database& connection, const Task& task) {
    std::map<std::int64_t, Source> sourceOfImport;
    for (const Import& import : listImports(connection)) {
        sourceOfImport.emplace(import.id, import.source);
    }
    SourceTables tables;
    tables.forEachTable([&]<class Record>(std::vector<Sourced<Record>>& rows) {
        task.throwIfCancelled();
        const std::string table = "source_" + std::string(Record::table);
        rows.reserve(rowBound(connection, table));
        for (Cursor cursor(connection, "SELECT import_id, " + columnList<Record>() + " FROM " + table);
             cursor.step();) {
            Sourced<Record>& row = rows.emplace_back();
            cursor.read(row.importId);
            row.source = sourceOfImport[row.importId];
            readFields(cursor, row.record);
        }
    });
    if (needsPunts(connection)) {
        tables.punting = countPunts(loadPlays(connection, task));
    }
    return tables;
}

/// Records the table's new fingerprint, and says whether it differs from the old one.
bool updateFingerprint(SQLite::Database& connection, const std::string& table, std::uint64_t fingerprint) {
    SQLite::Statement update(connection, "INSERT INTO resolved_fingerprints VALUES (?1, ?2) "
                                         "ON CONFLICT (name) DO UPDATE SET fingerprint = ?2 WHERE fingerprint != ?2");
    update.bind(1, table);
    update.bind(2, static_cast<std::int64_t>(fingerprint));
    return update.exec() > 0;
}

} // namespace

ResolvedTables loadResolvedTables(Database& database, const Task& task) {
    ResolvedTables tables;
    database.read([&](SQLite::Database& connection) {
        tables.forEachTable([&]<class Record>(std::vector<Record>& rows) {
            task.throwIfCancelled();
            const std::string table(Record::table);
            rows.reserve(rowBound(connection, table));
            Cursor cursor(connection, "SELECT " + columnList<Record>() + " FROM " + table + " ORDER BY rowid");
            while (cursor.step()) {
                readFields(cursor, rows.emplace_back());
            }
        });
    });
    return tables;
}

void rebuildResolvedTables(SQLite::Database& connection, const Task& task) {
    resolvePlays(connection);
    Resolution resolution = resolve(loadSourceTables(connection, task));
    resolution.tables.forEachTable([&]<class Record>(const std::vector<Record>& rows) {
        task.throwIfCancelled();
        const std::string table(Record::table);
        if (updateFingerprint(connection, table, fingerprintOfRows(rows))) {
            connection.exec("DELETE FROM " + table);
            insertRows(connection, table, rows);
        }
    });
    Cursor update(connection, "UPDATE imports SET added = ?, changed = ?, overruled = ? WHERE id = ?");
    for (const Import& import : listImports(connection)) {
        const bool isOfSeasons = import.kind == StintRecord::table || import.kind == WeeksRecord::table;
        const auto table = resolution.effects.find(isOfSeasons ? SeasonRecord::table : import.kind);
        if (table != resolution.effects.end()) {
            const auto [added, changed, overruled] = table->second[import.id];
            update.bind(added), update.bind(changed), update.bind(overruled), update.bind(import.id);
            update.step();
        }
    }
}

} // namespace hashmark
