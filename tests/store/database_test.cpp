#include "store/imports.h"
#include "store/resolved_tables.h"
#include "store/runs.h"
#include "store/user_settings.h"
#include "tests/support/testing.h"

#include <SQLiteCpp/SQLiteCpp.h>

namespace hashmark {

class DatabaseTest : public QObject {
    Q_OBJECT

    static void execute(const std::filesystem::path& path, const char* sql) {
        SQLite::Database(path.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
    }

    static void verifyRefusedUntouched(const std::filesystem::path& path, const char* cause) {
        const std::string before = readFile(path);
        const std::string message = errorOf([&] { const Database database(path); });
        VERIFY_CONTAINS(message, path.string());
        VERIFY_CONTAINS(message, cause);
        QVERIFY(readFile(path) == before);
    }

    static void makeWithSetting(const std::filesystem::path& path) {
        Database database(path);
        saveUserSetting(database, "colour", "green'; DROP TABLE settings; --");
    }

private slots:
    void refusesOtherFilesUntouched() {
        const Scratch scratch;
        verifyRefusedUntouched(scratch.write("notes.txt", "A shopping list, long enough to be taken for a header."),
                               "not a Hashmark database");
        verifyRefusedUntouched(scratch.write("byte", "x"), "not a Hashmark database");
        execute(scratch / "foreign.db", "CREATE TABLE recipes (name)");
        verifyRefusedUntouched(scratch / "foreign.db", "not a Hashmark database");
        makeWithSetting(scratch / "newer.db");
        execute(scratch / "newer.db", "PRAGMA user_version = 999");
        verifyRefusedUntouched(scratch / "newer.db", "a newer Hashmark");
    }

    void migratesWholeAfterSavingABackupOrNotAtAll() {
        const Scratch scratch;
        makeWithSetting(scratch / "old.db");
        std::vector<std::string_view> steps(migrations().begin(), migrations().end());
        steps.emplace_back("DELETE FROM settings; this is not SQL");
        VERIFY_CONTAINS(errorOf([&] { const Database database(scratch / "old.db", steps); }), "syntax error");

        steps.back() = "INSERT INTO settings VALUES ('migrated', 'yes')";
        Database migrated(scratch / "old.db", steps);
        QCOMPARE(loadUserSettings(migrated),
                 (UserSettings{{"colour", "green'; DROP TABLE settings; --"}, {"migrated", "yes"}}));
        Database backup(scratch / ("old.db.format-" + std::to_string(migrations().size()) + ".backup"));
        QCOMPARE(loadUserSettings(backup).size(), 1U);
    }

    void aCancelStopsAStatementAndUndoesItsTransaction() {
        const Scratch scratch;
        makeWithSetting(scratch / "a.db");
        Database database(scratch / "a.db");
        std::stop_source stop;
        const auto endless = [&](SQLite::Database& connection) {
            connection.exec("DELETE FROM settings");
            stop.request_stop();
            connection.exec("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n");
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, database.write(endless, Task(stop.get_token(), {})));
        QCOMPARE(loadUserSettings(database).size(), 1U);
    }

    void givesARunBackOnlyForTheSameKeyAndIntactBytes() {
        const Scratch scratch;
        Database database(scratch / "runs.db");
        const RunKey key{"projection", "paper", 1, 2020, 42, "code"};
        saveRunPart(database, key, "QB", std::string("a\0b", 3));
        QCOMPARE(loadRunPart(database, key, "QB"), std::string("a\0b", 3));
        for (const RunKey& other :
             {RunKey{"projection", "paper", 1, 2020, 43, "code"}, RunKey{"projection", "paper", 1, 2020, 42, "new"},
              RunKey{"projection", "paper", 2, 2020, 42, "code"}, RunKey{"projection", "paper", 1, 2021, 42, "code"}}) {
            QVERIFY(!loadRunPart(database, other, "QB"));
        }
        execute(scratch / "runs.db", "UPDATE run_parts SET content = 'damaged'");
        QVERIFY(!loadRunPart(database, key, "QB"));
    }

    void retrainingReplacesTheStaleRunAndKeepsItActive() {
        const Scratch scratch;
        Database database(scratch / "runs.db");
        RunKey key{"projection", "paper", 1, 2020, 42, "code"};
        saveRunPart(database, key, "QB", "old");
        activateRun(database, key);
        key.inputs = 43;
        saveRunPart(database, key, "RB", "new");
        const std::vector<Run> runs = listRuns(database);
        QCOMPARE(runs.size(), 1U);
        QVERIFY(runs.front().active);
        QCOMPARE(runs.front().parts, std::vector<std::string>{"RB"});
    }
};

HASHMARK_TEST(DatabaseTest)

} // namespace hashmark

#include "database_test.moc"
