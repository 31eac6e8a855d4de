#include "store/resolved_tables.h"

#include "football/college_builder.h"
#include "football/fingerprint.h"
#include "football/text.h"
#include "store/columns.h"
#include "store/derive_seasons.h"
#include "store/merge.h"
#include "store/plays.h"
#include "store/resolve_college.h"
#include "store/stored_imports.h"

#include <map>

namespace hashmark {
namespace {

template <class Record>
void takeFresh(FreshRecords& fresh, const std::map<std::int64_t, Source>& sources, std::vector<Sourced<Record>>& rows) {
    for (auto& [id, batches] : fresh) {
        for (RecordBatch& batch : batches) {
            // A later download of the same step may have replaced it.
            if (auto* records = std::get_if<std::vector<Record>>(&batch); records != nullptr && sources.contains(id)) {
                for (Record& record : std::exchange(*records, {})) {
                    rows.emplace_back(std::move(record), sources.at(id), id);
                }
            }
        }
    }
}

template <class Tables>
Tables loadSources(SQLite::Database& connection, FreshRecords* fresh, const Task& task) {
    std::map<std::int64_t, Source> sourceOfImport;
    std::vector<std::string> older;
    for (const Import& import : listImports(connection)) {
        sourceOfImport.emplace(import.id, import.source);
        if (fresh == nullptr || !fresh->contains(import.id)) {
            older.push_back(std::to_string(import.id));
        }
    }
    Tables tables;
    FingerprintsByImport fingerprints;
    tables.forEachTable([&]<class Record>(std::vector<Sourced<Record>>& rows) {
        task.throwIfCancelled();
        const std::string table = "source_" + std::string(Record::table);
        reserveRows(rows, rowBound(connection, table));
        for (Cursor cursor(connection, "SELECT import_id, " + columnList<Record>() + " FROM " + table +
                                           " WHERE import_id IN (" + join(older, ",") + ")");
             cursor.step();) {
            Sourced<Record>& row = rows.emplace_back();
            cursor.read(row.importId);
            row.source = sourceOfImport[row.importId];
            readFields(cursor, row.record);
            fingerprints[row.importId] += Fingerprint().add(row.record).value();
        }
        if (fresh != nullptr) {
            takeFresh(*fresh, sourceOfImport, rows);
        }
    });
    requireSound(connection, fingerprints);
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

/// Hands over each row, and returns their fingerprint.
template <class Record>
std::uint64_t readTable(SQLite::Database& connection, const auto& use, const Task& task) {
    std::uint64_t fingerprint = 0;
    for (Cursor cursor(connection,
                       "SELECT " + columnList<Record>() + " FROM " + std::string(Record::table) + " ORDER BY rowid");
         cursor.step();) {
        task.throwIfCancelled();
        Record row;
        readFields(cursor, row);
        fingerprint += Fingerprint().add(row).value();
        use(std::move(row));
    }
    return fingerprint;
}

/// The same, and says whether they are as they were written. SQLite does not notice a spoilt byte inside a row.
template <class Record>
bool readAndCheck(SQLite::Database& connection, const auto& use, const Task& task) {
    const std::uint64_t found = readTable<Record>(connection, use, task);
    SQLite::Statement stored(connection, "SELECT fingerprint FROM resolved_fingerprints WHERE name = ?");
    stored.bind(1, std::string(Record::table));
    if (stored.executeStep()) {
        return found == static_cast<std::uint64_t>(stored.getColumn(0).getInt64());
    }
    // Files from before version 0.2.1 have none for the summaries.
    return found == 0 || std::is_same_v<Record, CollegeSummary>;
}

template <class Record>
bool loadTable(SQLite::Database& connection, std::vector<Record>& rows, const Task& task) {
    rows.clear();
    rows.reserve(rowBound(connection, std::string(Record::table)));
    return readAndCheck<Record>(connection, [&](Record&& row) { rows.push_back(std::move(row)); }, task);
}

template <class Record>
void storeTable(SQLite::Database& connection, const std::vector<Record>& rows, const Task& task,
                const std::string& table = std::string(Record::table)) {
    task.throwIfCancelled();
    if (updateFingerprint(connection, table, fingerprintOfRows(rows))) {
        connection.exec("DELETE FROM " + table);
        insertRows(connection, table, rows);
    }
}

void storeEffects(SQLite::Database& connection, std::map<std::string_view, EffectsByImport>& effects) {
    Cursor update(connection, "UPDATE imports SET added = ?, changed = ?, overruled = ? WHERE id = ?");
    for (const Import& import : listImports(connection)) {
        const bool isOfSeasons = import.kind == StintRecord::table || import.kind == WeeksRecord::table;
        const auto table = effects.find(isOfSeasons ? SeasonRecord::table : import.kind);
        if (table != effects.end()) {
            const auto [added, changed, overruled] = table->second[import.id];
            update.bind(added), update.bind(changed), update.bind(overruled), update.bind(import.id);
            update.step();
        }
    }
}

/// Where a player's ids lead to two careers, the one that sorts last wins, which is never ESPN's.
void joinColleges(SQLite::Database& connection) {
    connection.exec(
        "DELETE FROM player_colleges; INSERT INTO player_colleges "
        "SELECT a.player_id, last_season, last_share, best_share FROM "
        "(SELECT alias, player_id FROM player_aliases UNION ALL SELECT 'sr:' || cfb_id, player_id FROM players) AS a "
        "CROSS JOIN college_summaries AS c ON c.player_id = alias GROUP BY a.player_id, last_season, "
        "last_share, best_share "
        "ORDER BY a.player_id, max(alias)");
    updateFingerprint(connection, std::string(CollegeSummary::table),
                      readTable<CollegeSummary>(connection, [](const CollegeSummary&) {}, {}));
}

/// The longest table is read a row at a time instead.
template <class Longest>
bool loadAllBut(SQLite::Database& connection, auto& tables, const Task& task) {
    bool isSound = true;
    tables.forEachTable([&]<class Record>(std::vector<Record>& rows) {
        isSound &= std::is_same_v<Record, Longest> || loadTable(connection, rows, task);
    });
    return isSound;
}

/// Runs `load`, and if it finds the tables unsound, resolves them anew and runs it again.
void loadOrMend(Database& database, const std::function<bool(SQLite::Database&)>& load, const Task& task) {
    bool isSound = true;
    database.read([&](SQLite::Database& connection) { isSound = load(connection); });
    if (!isSound) {
        const auto mend = [&](SQLite::Database& connection) {
            connection.exec("DELETE FROM resolved_fingerprints"); // So that every table is written.
            rebuildCollegeTables(connection, task);
            rebuildResolvedTables(connection, task);
            load(connection);
        };
        database.write(mend, task);
    }
}

} // namespace

League loadLeague(Database& database, const Task& task) {
    League league;
    const auto load = [&](SQLite::Database& connection) {
        ResolvedTables tables;
        bool isSound =
            loadTable(connection, tables.colleges, task) && loadAllBut<SeasonRecord>(connection, tables, task);
        if (isSound) {
            league = League(std::move(tables),
                            [&](const auto& use) { isSound = readAndCheck<SeasonRecord>(connection, use, task); });
        }
        return isSound;
    };
    loadOrMend(database, load, task);
    return league;
}

College loadCollege(Database& database, const Task& task) {
    College college;
    const auto load = [&](SQLite::Database& connection) {
        CollegeTables tables;
        const bool isSound = loadAllBut<CollegeSeasonRecord>(connection, tables, task);
        CollegeBuilder builder(tables);
        const auto add = [&](const CollegeSeasonRecord& row) { builder.add(row); };
        if (!isSound || !readAndCheck<CollegeSeasonRecord>(connection, add, task)) {
            return false;
        }
        college = std::move(builder).finish();
        return true;
    };
    loadOrMend(database, load, task);
    return college;
}

std::vector<PlayerRecord> loadCombine(Database& database) {
    std::vector<Sourced<PlayerRecord>> rows;
    database.read([&](SQLite::Database& connection) {
        for (Cursor cursor(connection, "SELECT " + columnList<PlayerRecord>() +
                                           " FROM source_players WHERE combine_year IS NOT NULL");
             cursor.step();) {
            readFields(cursor, rows.emplace_back().record);
        }
    });
    EffectsByImport uncounted;
    return merge(std::move(rows), uncounted);
}

std::uint64_t fingerprintOfProspects(Database& database) {
    std::uint64_t sum = 0;
    database.read([&](SQLite::Database& connection) {
        for (Cursor row(connection, "SELECT fingerprint FROM imports WHERE kind LIKE 'college%' OR kind = 'players'");
             row.step();) {
            std::uint64_t print = 0;
            row.read(print);
            sum += print;
        }
    });
    return sum;
}

void rebuildResolvedTables(SQLite::Database& connection, const Task& task, FreshRecords* fresh) {
    resolvePlays(connection);
    auto sources = loadSources<SourceTables>(connection, fresh, task);
    if (needsPunts(connection)) {
        sources.punting = countPunts(loadPlays(connection, task));
    }
    Resolution resolution = resolve(std::move(sources), task);
    resolution.tables.forEachTable([&](const auto& rows) { storeTable(connection, rows, task); });
    storeEffects(connection, resolution.effects);
    joinColleges(connection);
}

void rebuildCollegeTables(SQLite::Database& connection, const Task& task, FreshRecords* fresh) {
    std::map<std::string_view, EffectsByImport> effects;
    CollegeTables tables = resolveCollege(loadSources<CollegeSources>(connection, fresh, task), effects);
    tables.forEachTable([&](const auto& rows) { storeTable(connection, rows, task); });
    storeEffects(connection, effects);
    storeTable(connection, summariseCollege(buildCollege(tables)), task, "college_summaries");
    joinColleges(connection);
}

} // namespace hashmark
