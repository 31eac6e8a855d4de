#include "tests/support/fixtures.h"
#include "tests/support/testing.h"
#include "tests/support/window_driver.h"
#include "ui/charts/plot_view.h"
#include "ui/widgets/table_view.h"

#include <QSpinBox>

namespace hashmark {

class TurnoversPageTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::optional<WindowDriver> m_user;

    const Plot& plot(const QString& name) { return m_user->find<PlotView>(name).plot(); }
    static void click(const Plot::Mark& mark) { std::function(mark.open)(); }

private slots:
    void initTestCase() {
        saveSmallDemo(m_scratch / "demo.db");
        m_user.emplace(m_scratch / "demo.db", m_scratch / "demo.db");
        m_user->click("Turnovers");
        m_user->settle();
    }

    void theLeagueChartLeadsToATeam() {
        VERIFY_CONTAINS(m_user->text(), "week 17 of 2024.");
        QCOMPARE(plot("League chart").marks.size(), smallDemo.teams);
        const std::string team = plot("League chart").marks.front().description.section(u'\n', 0, 0).toStdString();
        click(plot("League chart").marks.front());
        VERIFY_CONTAINS(m_user->text(), "The " + team + " offence had");
        m_user->click("Defence");
        VERIFY_CONTAINS(m_user->text(), "Takeaways");
        m_user->click("Offence");
    }

    void aCellOpensItsPlaysAndAPlayItsGame() {
        const QString counts = plot("Down and distance").x.ticks[5].label.section(u'\n', 1);
        click(plot("Down and distance").marks[5]);
        m_user->settle();
        auto& plays = m_user->find<TableView>("Plays");
        QCOMPARE(plays.table().rows(), counts.section(u' ', 2).toUInt());
        QVERIFY(plays.cell(0, "down").starts_with("3rd") && !plays.cell(0, "description").empty());
        const std::string game = plays.cell(0, "name");
        emit plays.clicked(plays.model()->index(0, 1));
        QCOMPARE(m_user->find<QComboBox>("Game").currentText().toStdString(), game);
        QVERIFY(plot("Game chart").bars.size() > 90);
    }

    void tooFewTurnoversGetAMessageAndNoChart() {
        m_user->click("Team");
        m_user->choose("Span", "Last games");
        m_user->choose("Games", "1");
        VERIFY_CONTAINS(m_user->text(), "too few to chart");
        VERIFY_CONTAINS(errorOf([&] { plot("Quarter"); }), "nothing visible");
        m_user->choose("Span", "Seasons");
    }

    void theMatchupOpensOnTheNextOpponentAndFollowsTheQuarterback() {
        m_user->click("Matchup");
        VERIFY_CONTAINS(m_user->text(), "The next game: week 1 of 2025");
        const double before = plot("Matchup chart").marks.front().at.y();
        m_user->choose("Starting quarterback", "A newcomer");
        QVERIFY(plot("Matchup chart").marks.front().at.y() != before);
    }

    void aSituationShowsRiskBesideReward() {
        m_user->click("Situation");
        m_user->find<QSpinBox>("Yards to go").setValue(9);
        VERIFY_CONTAINS(m_user->text(), "On 3rd & 9 at own 40, a pass is lost");
        VERIFY_CONTAINS(m_user->text(), "A pass converts");
    }

    void aStudyCanBeCancelledAndIsKeptOnceRun() {
        m_user->click("Study");
        m_user->choose("Study from", "2024");
        m_user->settle();
        m_user->click("Run the study");
        m_user->click("Cancel");
        m_user->settle();
        m_user->click("Run the study");
        m_user->settle();
        VERIFY_CONTAINS(m_user->text(), "was not met");
        m_user.emplace(m_scratch / "demo.db", m_scratch / "demo.db");
        m_user->window.navigator().go(TurnoversPlace{TurnoversPlace::Study});
        m_user->settle();
        m_user->choose("Study from", "2024");
        m_user->settle();
        QCOMPARE(m_user->find<TableView>("Study").table().rows(), 3U);
    }
};

HASHMARK_TEST(TurnoversPageTest)

} // namespace hashmark

#include "turnovers_test.moc"
