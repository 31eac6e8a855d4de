#include "store/runs.h"

#include "football/fingerprint.h"
#include "store/columns.h"

namespace hashmark {
namespace {

constexpr std::string_view sameRequest = "kind = ?1 AND settings = ?2 AND seed = ?3 AND last_season = ?4";
constexpr std::string_view sameInputs = "inputs = ?5 AND algorithm = ?6";

/// A statement whose first six parameters are the key.
SQLite::Statement keyed(SQLite::Database& connection, const std::string& sql, const RunKey& key) {
    SQLite::Statement statement(connection, sql);
    statement.bind(1, key.kind);
    statement.bind(2, key.settings);
    statement.bind(3, key.seed);
    statement.bind(4, key.lastSeason);
    statement.bind(5, static_cast<std::int64_t>(key.inputs));
    statement.bind(6, key.algorithm);
    return statement;
}

std::string runId() {
    return "(SELECT id FROM runs WHERE " + std::string(sameRequest) + " AND " + std::string(sameInputs) + ")";
}

std::int64_t checksum(std::string_view content) {
    return static_cast<std::int64_t>(Fingerprint().add(content).value());
}

} // namespace

void saveRunPart(Database& database, const RunKey& key, const std::string& name, std::string_view content,
                 const Task& task) {
    const auto store = [&, sum = checksum(content)](SQLite::Database& connection) {
        const std::string stale =
            " FROM runs WHERE " + std::string(sameRequest) + " AND NOT (" + std::string(sameInputs) + ")";
        const bool wasActive = keyed(connection, "SELECT 1" + stale + " AND active", key).executeStep();
        keyed(connection, "DELETE" + stale, key).exec();
        SQLite::Statement run = keyed(connection,
                                      "INSERT OR IGNORE INTO runs (kind, settings, seed, last_season, inputs, "
                                      "algorithm, active) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
                                      key);
        run.bind(7, wasActive ? 1 : 0);
        run.exec();
        SQLite::Statement save =
            keyed(connection, "INSERT OR REPLACE INTO run_parts VALUES (" + runId() + ", ?7, ?8, ?9)", key);
        save.bind(7, name);
        save.bind(8, sum);
        save.bindNoCopy(9, static_cast<const void*>(content.data()), static_cast<int>(content.size()));
        save.exec();
    };
    database.write(store, task);
}

std::optional<std::string> loadRunPart(Database& database, const RunKey& key, const std::string& name) {
    std::optional<std::string> content;
    database.read([&](SQLite::Database& connection) {
        SQLite::Statement part = keyed(
            connection, "SELECT content, checksum FROM run_parts WHERE run_id = " + runId() + " AND name = ?7", key);
        part.bind(7, name);
        if (part.executeStep()) {
            std::string stored = part.getColumn(0).getString();
            if (checksum(stored) == part.getColumn(1).getInt64()) {
                content = std::move(stored);
            }
        }
    });
    return content;
}

std::string keptRunPart(const std::filesystem::path& file, const RunKey& key, const std::string& name,
                        const std::function<std::string()>& make, const Task& task) {
    Database database(file);
    std::optional<std::string> content = loadRunPart(database, key, name);
    if (!content) {
        saveRunPart(database, key, name, content.emplace(make()), task);
    }
    return std::move(*content);
}

bool hasRunPart(Database& database, const RunKey& key, const std::string& name) {
    bool isThere = false;
    database.read([&](SQLite::Database& connection) {
        SQLite::Statement part =
            keyed(connection, "SELECT 1 FROM run_parts WHERE run_id = " + runId() + " AND name = ?7", key);
        part.bind(7, name);
        isThere = part.executeStep();
    });
    return isThere;
}

void activateRun(Database& database, const RunKey& key) {
    database.write([&](SQLite::Database& connection) {
        keyed(connection, "UPDATE runs SET active = 0 WHERE kind = ?1 AND id != " + runId(), key).exec();
        keyed(connection, "UPDATE runs SET active = 1 WHERE id = " + runId(), key).exec();
    });
}

std::vector<Run> listRuns(Database& database) {
    std::vector<Run> runs;
    database.read([&](SQLite::Database& connection) {
        Cursor row(connection, "SELECT id, kind, settings, seed, last_season, inputs, algorithm, trained_at, active "
                               "FROM runs ORDER BY id");
        Cursor part(connection, "SELECT name FROM run_parts WHERE run_id = ? ORDER BY name");
        while (row.step()) {
            Run& run = runs.emplace_back();
            std::int64_t id = 0;
            row.read(id);
            row.read(run.key.kind);
            row.read(run.key.settings);
            row.read(run.key.seed);
            row.read(run.key.lastSeason);
            row.read(run.key.inputs);
            row.read(run.key.algorithm);
            row.read(run.trainedAt);
            row.read(run.active);
            part.bind(id);
            while (part.step()) {
                part.read(run.parts.emplace_back());
            }
        }
    });
    return runs;
}

} // namespace hashmark
