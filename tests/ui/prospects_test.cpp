#include "tests/support/fixtures.h"
#include "tests/support/window_driver.h"
#include "ui/charts/plot_view.h"
#include "ui/charts/prospect_plots.h"
#include "ui/prospects/scout_dialogs.h"
#include "ui/shell/edit_history.h"
#include "ui/shell/scout_desk.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

namespace hashmark {

class ProspectsPageTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::optional<WindowDriver> m_user;

    TableView& board() { return m_user->find<TableView>("Board"); }
    void openBoard() {
        m_user->click("Prospects");
        m_user->settle();
    }
    void reopen() {
        m_user.emplace(m_scratch / "demo.db", m_scratch / "demo.db");
        openBoard();
    }
    void openCard(int row) {
        emit board().clicked(board().model() -> index(row, static_cast<int>(*board().table().findColumn("name"))));
    }

private slots:
    void initTestCase() {
        saveDemo(m_scratch / "demo.db", simulateDemoLeague(collegeDemo).tables);
        reopen();
    }
    void init() { openBoard(); }
    void cleanup() { QCOMPARE(m_user->window.width(), 1280); }

    void withoutCollegeDataItOffersTheDownload() {
        WindowDriver user(m_scratch / "none.db", m_scratch / "none.db");
        user.click("Prospects");
        VERIFY_CONTAINS(user.text(), "Draft boards need college football");
        user.click("Compare");
        user.settle();
        QVERIFY(!std::filesystem::exists(m_scratch / "none.db"));
    }

    void threeReceiversAreLaidSideBySide() {
        m_user->click("WR");
        QCOMPARE(board().cell(board().table().rows() - 1, "group"), "WR");
        VERIFY_CONTAINS(m_user->text(), "Accuracy on the picks of");
        const std::string first = board().cell(0, "name");
        board().selectRows([](std::size_t row) { return row < 3; });
        m_user->click("Side by side");
        const Table& table = m_user->find<TableView>("Comparison").table();
        QCOMPARE(table.columns().size(), 4U);
        QCOMPARE(table.columns()[1].label, first);
        QCOMPARE(m_user->find<PlotView>("Careers").plot().bands.size(), 3U);

        auto& search = m_user->find<QLineEdit>("Add to the comparison");
        QTest::keyClicks(&search, QString::fromStdString(m_user->workspace.data()->league.players().back().bio.name));
        QTest::keyClick(&search, Qt::Key_Return);
        QCOMPARE(table.columns().size(), 5U);
        QVERIFY(lookUp(table, {{"item", "NFL career: games"}}, "item") != "absent");
    }

    void aComparisonChartsOnlyWhatSomeoneHas() {
        std::vector<Contender> pair(2, Contender{.profile = std::vector<ProfileEntry>(measures.size())});
        QCOMPARE(profilesPlot(pair).labels.at(0).text, "No measurements to compare");
        pair[0].profile.front().percentile = pair[1].profile.back().percentile = 0.5F;
        const Plot plot = profilesPlot(pair);
        QCOMPARE(plot.y.ticks.size(), 2U);
        QCOMPARE(plot.y.ticks.back().label, qt(measures.front().label));
        QCOMPARE(qRound(plot.marks.back().at.y()), 1);
    }

    void aWhatIfMovesTheProjectionUntilItIsUndone() {
        openCard(0);
        const std::string before = m_user->text();
        QVERIFY(std::ranges::count(m_user->find<PlotView>("Percentiles").plot().labels, "missing", &Plot::Label::text) >
                0);
        QTest::keyClicks(&m_user->find<QLineEdit>("Vertical jump"), "2");
        VERIFY_CONTAINS(m_user->text(), "is not between 15 and 50");
        QTest::keyClicks(&m_user->find<QLineEdit>("Vertical jump"), "2");
        QVERIFY(m_user->text() != before);
        m_user->click("Undo");
        QCOMPARE(m_user->text(), before);
    }

    void aWhatIfOutlastsANewReadingOfTheData() {
        openCard(0);
        QTest::keyClicks(&m_user->find<QLineEdit>("Vertical jump"), "22");
        m_user->workspace.saveAndReload({});
        m_user->settle();
        QCOMPARE(m_user->find<QLineEdit>("Vertical jump").text(), "22");
        m_user->click("Undo");
    }

    void onlyTheLatestBoardsAndThoseComparedAreHeld() {
        ScoutDesk& desk = m_user->workspace.desk();
        m_user->click("Data");
        const auto show = [&](int year) {
            desk.board(year);
            m_user->settle();
            return std::weak_ptr(desk.board(year));
        };
        const auto compared = show(2019);
        const std::string id(compared.lock()->prospects.front().id);
        desk.compare({id});
        const std::array boards{show(2020), show(2021), show(2022)};
        QVERIFY(!compared.expired() && boards[0].expired() && !boards[1].expired() && !desk.isStopped());
        QCOMPARE(show(2020).lock()->year, 2020);
        desk.stopComparing(id);
    }

    void undoTakesBackAMeasurementThatWasKept() {
        openCard(0);
        auto& jump = m_user->find<QLineEdit>("Vertical jump");
        QTest::keyClicks(&jump, "22");
        m_user->click("Keep");
        QCOMPARE(jump.text(), "22");
        editHistory(m_user->workspace).undo();
        QVERIFY(jump.text().isEmpty());
    }

    void notesStatusAndOrderAreKept() {
        const std::string leader = board().cell(0, "player_id");
        const std::string favourite = board().cell(3, "player_id");
        board().selectRows([](std::size_t row) { return row == 3; });
        m_user->click("Move up");
        QCOMPARE(board().cell(0, "player_id"), favourite);
        openCard(1);
        m_user->find<QPlainTextEdit>("Note").setPlainText("<b>Hands</b>");
        m_user->choose("Status", "returning");
        reopen();
        QCOMPARE(lookUp(board().table(), {{"player_id", favourite}}, "own_rank"), "1");
        m_user->choose("Status", "returning");
        QCOMPARE(board().table().rows(), 1U);
        QVERIFY(board().cell(0, "player_id") == leader && board().cell(0, "note") == "<b>Hands</b>" &&
                board().cell(0, "rank").empty());
        m_user->choose("Status", "Any status");
    }

    void aSheetChangesNothingBeforeItsPreviewIsAccepted() {
        const std::size_t before = board().table().rows();
        previewSheet(m_user->workspace, m_scratch.write("s.csv", "Name,Pos,School,Ht\nFay New,TE,Brown,6051\n"), 2025,
                     &m_user->window);
        m_user->settle();
        QCOMPARE(m_user->find<TableView>("Preview").cell(0, "result"), "added");
        QCOMPARE(board().table().rows(), before);
        m_user->click("Import");
        QCOMPARE(lookUp(board().table(), {{"name", "Fay New"}}, "lacks"), "yours");
    }

    void aSetOfSchoolsFiltersTheBoard() {
        m_user->click("Edit sets of schools");
        m_user->find<QLineEdit>("Name of the set").setText("My area");
        QListWidgetItem& school = *m_user->window.findChild<QListWidget*>()->item(0);
        const std::string name = school.text().toStdString();
        school.setCheckState(Qt::Checked);
        m_user->click("Save");
        QVERIFY(board().cell(0, "school") == name && board().cell(board().table().rows() - 1, "school") == name);
        m_user->choose("Set of schools", "All schools");
    }

    void pastedNamesMakeAWatchList() {
        const std::string prospect = board().cell(0, "name");
        m_user->click("Watch lists");
        m_user->click("Paste names\u2026");
        m_user->find<QPlainTextEdit>("Names, one on each line").setPlainText(QString::fromStdString(prospect));
        m_user->click("Add");
        VERIFY_CONTAINS(m_user->find<TableView>("Watched").cell(0, "who"), "class of 2025");
        m_user->click("Conferences");
        VERIFY_CONTAINS(m_user->text(), "the NFL of 2024");
    }

    void aPastClassShowsWhatHappened() {
        m_user->choose("Class", "Class of 2022");
        m_user->settle();
        m_user->choose("Stage", "Before the draft");
        VERIFY_CONTAINS(m_user->text(), "knows the NFL through 2021");
        openCard(0);
        VERIFY_CONTAINS(m_user->text(), "What happened: ");
    }
};

HASHMARK_TEST(ProspectsPageTest)

} // namespace hashmark

#include "prospects_test.moc"
