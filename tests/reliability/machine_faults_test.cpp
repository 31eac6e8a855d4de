#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/window_driver.h"
#include "usecases/listings.h"
#include "usecases/projecting.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include <clocale>
#include <csignal>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

namespace hashmark {

class MachineFaultsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::filesystem::path m_start = m_scratch / "start.db";
    std::filesystem::path m_more = m_scratch.write("more.csv", seasonsCsv("More", 6000));

    std::filesystem::path copyAs(const std::string& name) { return m_scratch.write(name, readFile(m_start)); }

    static std::string everyCareer(const std::filesystem::path& path) {
        const Dataset data(path);
        std::string careers;
        for (const Player& player : data.league.players()) {
            careers += csvOf(careerTable(player, std::array{"games"_stat, "rush_att"_stat, "rush_yds"_stat}));
        }
        return careers;
    }

    /// From a file with awkward values to the words on a card and the figures of a projection.
    std::string everythingIn(const std::string& folder) {
        const std::filesystem::path path = m_scratch / (folder + "/my league.db");
        const std::array files{
            m_scratch.write(folder + "/own.csv", seasonsCsv("Iris", 300)),
            m_scratch.write(folder + "/LIST.CSV",
                            "PLAYER_ID,NAME,BIRTH_DATE,COMBINE_FORTY\nIris9,Iris Işık,31 Dec 1997,4.45\n")};
        importFiles(path, files, [](const FileReport&) {});
        const Dataset data(path);
        const ModelChoice choice{quickSettings, 1, data.lastSeason(), {Group::RB}};
        const Player& player = data.identify("IRIS NO10");
        return csvOf(projectEveryone(data, choice)) + csvOf(listComparables(data, player, choice)) +
               data.identify("Iris9").bio.birthDate + std::to_string(data.league.fingerprint(2024)) +
               choice.settings.text();
    }

private slots:
    void initTestCase() {
        importFiles(m_start, std::array{m_scratch.write("own.csv", seasonsCsv("Own", 300))}, [](const FileReport&) {});
    }

    void aFullDiskIsNamedAndLosesNothing() {
        const std::filesystem::path path = copyAs("full.db");
        const CommandResult result = runCommand({"import", m_more, "--db", path}, [] {
            constexpr rlimit room{300'000, 300'000};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &room);
        });
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.err, path.string() + ": the disk is full");
        QVERIFY(everyCareer(path) == everyCareer(m_start));
    }

    void aReadOnlyFolderIsNamed() {
        using std::filesystem::perms;
        const std::filesystem::path path = copyAs("locked/read.db");
        permissions(path.parent_path(), perms::owner_read | perms::owner_exec);
        // Even root then obeys the permissions.
        const auto asAnyUser = [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0); };
        const CommandResult old = runCommand({"import", m_more, "--db", path}, asAnyUser);
        const CommandResult fresh = runCommand({"import", m_more, "--db", path.parent_path() / "new.db"}, asAnyUser);
        permissions(path.parent_path(), perms::owner_all);
        VERIFY_CONTAINS(old.err, "read.db: Hashmark needs to write");
        VERIFY_CONTAINS(fresh.err, "new.db: Hashmark needs to write");
        QVERIFY(readFile(path) == readFile(m_start));
    }

    void aDamagedDatabaseIsNamedOrReadRight() {
        const std::string whole = readFile(m_start);
        const std::string expected = everyCareer(m_start);
        Random random(1);
        int refusals = 0;
        for (int round = 0; round < rounds(600); ++round) {
            std::string bytes = whole;
            if (round % 4 == 0) {
                bytes.resize(200 + random.below(bytes.size() - 200));
            }
            // Rows lie at the end of each page, and one place is spoilt at a time.
            for (std::size_t at = random.below(bytes.size()), left = 1 + random.below(round % 2 == 0 ? 3 : 300);
                 round % 4 != 0 && left > 0; --left) {
                at = bytes.find_first_not_of('\0', at + 1) % bytes.size();
                bytes[at] = static_cast<char>(random.below(256));
            }
            const std::filesystem::path path = m_scratch.write("damaged/" + std::to_string(round), bytes);
            std::string found = expected;
            const std::string message = errorOf([&] { found = everyCareer(path); });
            QVERIFY2(message == "no error" || message.starts_with(path.string() + ": "), message.c_str());
            QVERIFY2(found == expected, path.c_str());
            refusals += message != "no error" ? 1 : 0;
        }
        QVERIFY(refusals > 0);
    }

    void damageToAnImportsRowsIsNamedAndItCanStillBeRemoved() {
        const std::filesystem::path path = copyAs("spoilt.db");
        SQLite::Database(path.string(), SQLite::OPEN_READWRITE)
            .exec("UPDATE source_player_seasons SET season = season - 30 WHERE rowid = 7");
        const auto importMore = [&] { importFiles(path, std::array{m_more}, [](const FileReport&) {}); };
        VERIFY_CONTAINS(errorOf(importMore), "own.csv) are damaged");
        QVERIFY(everyCareer(path) == everyCareer(m_start));
        undoImport(path, 1);
        importMore();
        QCOMPARE(Dataset(path).league.players().size(), 6000U);
    }

    void damageToPlaysIsNamed() {
        const std::filesystem::path path = m_scratch / "plays.db";
        saveSmallDemo(path);
        SQLite::Database(path.string(), SQLite::OPEN_READWRITE)
            .exec("UPDATE source_plays SET plays = (SELECT plays FROM source_plays WHERE id = 1) WHERE id = 2");
        VERIFY_CONTAINS(errorOf([&] { loadPlayBook(Dataset(path)); }), "are damaged");
    }

    void theWaitForAnotherProgramsWritingCanBeCancelled() {
        const std::filesystem::path path = copyAs("busy.db");
        SQLite::Database other(path.string(), SQLite::OPEN_READWRITE);
        other.exec("BEGIN IMMEDIATE");
        const std::stop_source stop;
        stop.request_stop();
        QCOMPARE(errorOf([&] { Database(path).write([](SQLite::Database&) {}, Task(stop.get_token(), {})); }),
                 "cancelled");
    }

    void theWindowAndTheCommandLineMayWriteAtOnce() {
        const std::filesystem::path path = m_scratch / "shared.db";
        WindowDriver driver(path, m_scratch / "demo.db");
        std::array<QProcess, 2> commands;
        startCommand(commands[0], {"import", m_scratch.write("b.csv", seasonsCsv("B", 300)), "--db", path});
        startCommand(commands[1], {"import", m_scratch.write("c.csv", seasonsCsv("C", 300)), "--db", path});
        driver.workspace.importFiles({m_scratch.write("a.csv", seasonsCsv("A", 300))});
        driver.settle();
        for (QProcess& command : commands) {
            command.waitForFinished(-1);
            QVERIFY2(command.exitCode() == 0, command.readAllStandardError().constData());
        }
        QCOMPARE(Dataset(path).league.players().size(), 900U);
    }

    void resultsAreTheSameInAnyLocaleZoneAndFolder() {
        const std::string expected = everythingIn("plain");
        qputenv("LOCPATH", (m_scratch / ".").c_str());
        for (const auto& [name, zone] : {std::pair{"de_DE", "<+14>-14"}, {"tr_TR", "<-12>12"}}) {
            QProcess::execute("localedef", {"-i", name, "-f", "UTF-8", (m_scratch / name).c_str()});
            QVERIFY(std::setlocale(LC_ALL, name) != nullptr);
            QLocale::setDefault(QLocale(name));
            qputenv("TZ", zone);
            tzset();
            QVERIFY(everythingIn(std::string("Öğretmen's équipe ") + name) == expected);
        }
    }
};

HASHMARK_TEST(MachineFaultsTest)

} // namespace hashmark

#include "machine_faults_test.moc"
