#include "tests/support/fixtures.h"
#include "tests/support/loopback_server.h"
#include "tests/support/nflverse_files.h"
#include "tests/support/testing.h"
#include "tests/support/window_driver.h"
#include "ui/shell/edit_history.h"
#include "ui/widgets/table_view.h"

#include <QLineEdit>

namespace hashmark {

class DataTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    std::optional<WindowDriver> m_user;

private slots:
    void init() {
        m_user.reset();
        m_scratch.emplace();
        m_user.emplace(*m_scratch / "own.db", *m_scratch / "demo.db");
    }

    void theFirstOfferIsADownloadOfAStatedSize() {
        LoopbackServer server;
        server.files = nflverse::release();
        m_user->workspace.downloadRequest() = {std::chrono::year(2023) / 11 / 7, 2023, 2023, server.url()};
        emit m_user->workspace.loadingChanged();
        m_user->click("Download (about 30 MB)");
        m_user->settle();
        QVERIFY(m_user->workspace.data()->hasPlays());
        m_user->window.navigator().go(DataPlace());
        VERIFY_CONTAINS(m_user->text(), "2023 is in progress");
        VERIFY_CONTAINS(m_user->text(), "CC BY 4.0");
        QVERIFY(m_user->find<QAbstractButton>("Update (up to 30 MB)").isEnabled());
    }

    void aDatabaseThatCannotBeOpenedSaysWhatToDoOnEveryPage() {
        m_user.emplace(m_scratch->write("notes.txt", "Not a database, though long enough."), *m_scratch / "demo.db");
        for (const char* page : {"Explore", "Prospects", "Compare", "Model Lab", "Data"}) {
            m_user->click(page);
            QVERIFY(m_user->find<QAbstractButton>("New database\u2026").isEnabled());
        }
        VERIFY_CONTAINS(m_user->text(), "notes.txt: this is not a Hashmark database");
    }

    void undoPutsARemovedImportBack() {
        Workspace& workspace = m_user->workspace;
        workspace.importFiles({m_scratch->write("a.csv", seasonsCsv("A", 40)),
                               m_scratch->write("b.csv", seasonsCsv("B", 30) + "a bad row\n")});
        m_user->settle();
        const std::uint64_t whole = workspace.data()->league.fingerprint(2024);
        workspace.removeImport(workspace.data()->imports.back().id);
        m_user->settle();
        QCOMPARE(workspace.data()->league.players().size(), 40U);
        // Faster than the jobs can follow.
        editHistory(workspace).undo(), editHistory(workspace).redo(), editHistory(workspace).undo();
        m_user->settle();
        QCOMPARE(workspace.data()->league.fingerprint(2024), whole);
        QCOMPARE(workspace.data()->imports.back().skipped.listed.size(), 1U);
        editHistory(workspace).redo();
        m_user->settle();
        QCOMPARE(workspace.data()->league.players().size(), 40U);
    }

    void asksWhichSeasonAFileIsOf() {
        m_user->workspace.importFiles(
            {m_scratch->write("backs 2014.csv", "Rk,Player,Tm,Age,G,Att,Yds\n1,Abe Able,DAL,26,16,300,1500\n")});
        m_user->settle();
        QCOMPARE(m_user->find<QLineEdit>("Season").text(), "2014");
        m_user->click("Import");
        m_user->settle();
        QCOMPARE(careerCell(*m_user->workspace.data(), "Abe Able", 2014, "rush_yds"), "1500");
    }
};

HASHMARK_TEST(DataTest)

} // namespace hashmark

#include "data_test.moc"
