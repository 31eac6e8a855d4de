#include "tests/support/fixtures.h"
#include "tests/support/testing.h"
#include "tests/support/window_driver.h"
#include "ui/charts/plot_view.h"
#include "ui/shell/edit_history.h"
#include "ui/widgets/table_view.h"

#include <QLineEdit>

namespace hashmark {

class LabTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::optional<WindowDriver> m_user;

    void type(const QString& field, const QString& text) {
        auto& edit = m_user->find<QLineEdit>(field);
        edit.selectAll();
        QTest::keyClicks(&edit, text);
    }

private slots:
    void initTestCase() {
        saveSmallDemo(m_scratch / "demo.db");
        m_user.emplace(m_scratch / "demo.db", m_scratch / "other.db");
        m_user->click("Model Lab");
    }

    void aWrongValueSaysWhatIsAllowedAndResetMendsIt() {
        type("Neighbours (K)", "2.5");
        VERIFY_CONTAINS(m_user->text(), "It must be a whole number from 1 to 200");
        QVERIFY(!m_user->find<QAbstractButton>("Train").isEnabled());
        m_user->click("Reset");
        QVERIFY(m_user->find<QAbstractButton>("Train").isEnabled());
    }

    void anAnalystTrainsCancelsTrainsComparesAndActivates() {
        m_user->click("Paper");
        type("Neighbours (K)", "12");
        m_user->click("Train");
        m_user->click("Stop");
        m_user->settle();
        VERIFY_CONTAINS(m_user->text(), "Training was stopped");
        m_user->click("Train");
        m_user->settle();
        QCOMPARE(lookUp(m_user->find<TableView>("Trained model").table(), {{"group", "WR"}}, "neighbours"), "12");

        m_user->click("Runs");
        m_user->settle();
        const auto isActive = [&](const char* run) {
            return lookUp(m_user->find<TableView>("Runs").table(), {{"run", run}}, "active");
        };
        QCOMPARE(isActive("best"), "yes");
        m_user->click("Compare runs");
        m_user->settle();
        VERIFY_CONTAINS(m_user->text(), "that of best");
        QVERIFY(!m_user->find<PlotView>("Errors").plot().bars.empty());
        m_user->click("Make it active");
        m_user->settle();
        QCOMPARE(isActive("paper neighbours=12"), "yes");
        QCOMPARE(activeModel(*m_user->workspace.data()).settings.neighbours, 12);
        editHistory(m_user->workspace).undo();
        m_user->settle();
        QCOMPARE(isActive("best"), "yes");
        editHistory(m_user->workspace).redo();
        m_user->settle();
    }

    void diagnosticsShowBothModels() {
        m_user->click("Diagnostics");
        m_user->settle();
        QCOMPARE(m_user->find<PlotView>("LOESS curve").plot().bands.size(), 2U);
        QVERIFY(m_user->find<TableView>("Regression").table().rows() > 5);
        m_user->click("Turnover risk");
        m_user->settle();
        QCOMPARE(m_user->find<PlotView>("Calibration").plot().marks.size(), 20U);
    }

    void theTreeSearchFillsTheForm() {
        m_user->click("Tune");
        m_user->choose("What to tune", "The trees of the turnover study");
        m_user->click("Start");
        m_user->settle();
        const std::string trees = lookUp(m_user->find<TableView>("Trials").table(), {{"chosen", "yes"}}, "trees");
        m_user->click("Use these settings");
        m_user->click("Settings");
        QCOMPARE(m_user->find<QLineEdit>("Study: Trees").text().toStdString(), trees);
    }

    void aFantasyLeagueIsKeptAndRescoresThePlayers() {
        m_user->click("Players");
        m_user->click("Fantasy");
        m_user->click("WR");
        const double half = m_user->find<TableView>("Players").number(0, "mean");
        m_user->click("Your league\u2026");
        type("Other changes", "rec=x");
        QVERIFY(!m_user->find<QAbstractButton>("Save").isEnabled());
        type("Other changes", "rec=3");
        m_user->click("Save");
        m_user->settle();
        QVERIFY(m_user->find<TableView>("Players").number(0, "mean") > 1.5 * half);
    }
};

HASHMARK_TEST(LabTest)

} // namespace hashmark

#include "lab_test.moc"
