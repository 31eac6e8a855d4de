#include "store/scout_work.h"
#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/loopback_server.h"
#include "tests/support/nflverse_files.h"
#include "tests/support/testing.h"

#include <QElapsedTimer>

#include <SQLiteCpp/SQLiteCpp.h>

#include <csignal>

#include <sys/wait.h>
#include <unistd.h>

namespace hashmark {

/// Each step is killed at random moments, 200 in all under `./run soak`.
class KillTest : public QObject {
    Q_OBJECT

    /// Runs the step on a database, and kills it after so many milliseconds unless that is negative.
    using Step = std::function<void(const std::filesystem::path&, qint64)>;

    Scratch m_scratch;
    std::filesystem::path m_start = m_scratch / "start.db";

    static Step command(const std::vector<std::string>& arguments) {
        return [arguments](const std::filesystem::path& path, qint64 patience) {
            std::vector<std::string> all = arguments;
            all.insert(all.end(), {"--db", path.string()});
            QProcess process;
            startCommand(process, all);
            const QDeadlineTimer deadline(patience);
            while (!deadline.hasExpired() && process.state() != QProcess::NotRunning) {
                QTest::qWait(1); // A loopback server answers from this thread.
            }
            process.kill();
            process.waitForFinished();
        };
    }

    static std::string column(const std::filesystem::path& path, const std::string& sql) {
        const SQLite::Database connection(path.string(), SQLite::OPEN_READWRITE);
        std::string values;
        for (SQLite::Statement row(connection, sql); row.executeStep();) {
            values += row.getColumn(0).getString() + "\n";
        }
        return values;
    }

    /// `pieces` selects what the step adds, each of which must be whole. With `isAtomic`, all of them or none are
    /// there.
    void killAtRandom(const Step& step, const std::string& pieces, bool isAtomic) {
        const Scratch folder;
        copy_file(m_start, folder / "whole.db");
        QElapsedTimer timer;
        timer.start();
        step(folder / "whole.db", -1);
        const auto duration = static_cast<std::size_t>(timer.elapsed());
        const std::string none = column(m_start, pieces);
        const std::string all = column(folder / "whole.db", pieces);
        QVERIFY(all != none);

        Random random(1);
        for (int round = 0; round < rounds(50); ++round) {
            const std::filesystem::path path = folder / std::to_string(round);
            copy_file(m_start, path);
            step(path, static_cast<qint64>(random.below(duration + 1)));
            QCOMPARE(column(path, "PRAGMA integrity_check"), "ok\n");
            QCOMPARE(column(path, "PRAGMA foreign_key_check"), "");
            verifyOwnWork(path);
            const std::string found = column(path, pieces);
            QVERIFY(!isAtomic || found == none || found == all);
            for (const QString& piece : isAtomic ? QStringList() : QString::fromStdString(found).split(u'\n')) {
                VERIFY_CONTAINS(all, piece.toStdString() + "\n");
            }
            step(path, -1);
            QCOMPARE(column(path, pieces), all);
        }
    }

    void verifyOwnWork(const std::filesystem::path& path) const {
        QCOMPARE(column(path, "SELECT value FROM settings WHERE name = 'team'"), "KC\n");
        if (column(path, "PRAGMA user_version") == column(m_start, "PRAGMA user_version")) {
            Database database(path);
            const ScoutWork work = loadScoutWork(database);
            QCOMPARE(work.notes.at("Own4").note, "Runs hard");
            QCOMPARE(work.lists.at("Watch").size(), 1U);
            QCOMPARE(Dataset(path).identify("Own No4").seasons.size(), 5U);
        }
    }

private slots:
    void initTestCase() {
        importFiles(m_start, std::array{m_scratch.write("own.csv", seasonsCsv("Own", 600))}, [](const FileReport&) {});
        saveSettings(m_start, {{"team", "KC"}});
        Database database(m_start);
        saveScoutWork(database, {}, {{{"Own4", {"Own4", "Own No4", "Runs hard"}}}, {{"Watch", {{"Own4", "Own No4"}}}}});
    }

    void anImport() {
        killAtRandom(command({"import", m_scratch.write("more.csv", seasonsCsv("More", 6000))}),
                     "SELECT count(*) FROM source_player_seasons UNION ALL SELECT count(*) FROM player_seasons", true);
    }

    void aDownload() {
        LoopbackServer server;
        server.files = nflverse::release();
        killAtRandom(command({"download", "--seasons", "2023", "--base-url", server.url()}),
                     "SELECT address || kind || rows || fingerprint FROM downloads JOIN imports ON id = import_id "
                     "ORDER BY 1",
                     false);
    }

    void aTraining() {
        killAtRandom(command({"train", "--group", "RB", "--trees", "20"}),
                     "SELECT name || length(content) || hex(substr(content, -200)) FROM run_parts ORDER BY 1", false);
    }

    void aMigration() {
        const auto migrate = [](const std::filesystem::path& path, qint64 patience) {
            const pid_t child = fork();
            if (child == 0) {
                std::vector<std::string_view> steps(migrations().begin(), migrations().end());
                steps.emplace_back("CREATE TABLE copy AS SELECT * FROM source_player_seasons, (SELECT 1 FROM players "
                                   "LIMIT 40); INSERT INTO settings VALUES ('migrated', 'yes')");
                _exit(errorOf([&] { const Database database(path, steps); }) == "no error" ? 0 : 1);
            }
            if (patience >= 0) {
                QTest::qSleep(static_cast<int>(patience) + 1);
                kill(child, SIGKILL);
            }
            waitpid(child, nullptr, 0);
        };
        killAtRandom(migrate,
                     "SELECT user_version || (SELECT count(*) FROM sqlite_schema) || (SELECT count(*) FROM settings) "
                     "FROM pragma_user_version",
                     true);
    }
};

HASHMARK_TEST(KillTest)

} // namespace hashmark

#include "kill_test.moc"
