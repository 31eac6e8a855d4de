#include "tests/support/fixtures.h"
#include "tests/support/testing.h"
#include "tests/support/window_driver.h"
#include "ui/charts/plot_view.h"
#include "ui/players/comparable_row.h"
#include "ui/theme/theme.h"
#include "ui/widgets/table_view.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QLineEdit>

namespace hashmark {

class PlayersTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::optional<WindowDriver> m_user;

    const Player& firstWho(const std::function<bool(const Player&)>& fits) {
        const std::vector<const Player*> everyone = m_user->workspace.data()->index.matching("");
        return **std::ranges::find_if(everyone, [&](const Player* player) { return fits(*player); });
    }

    const Player& openVeteran() {
        const Player& player = firstWho([](const Player& p) {
            return p.seasons.size() > 5 && p.find(2024) != nullptr && p.seasons[0].label == "WR";
        });
        m_user->window.navigator().go(CardPlace{player.id()});
        return player;
    }

private slots:
    void initTestCase() {
        saveSmallDemo(m_scratch / "demo.db");
        m_user.emplace(m_scratch / "own.db", m_scratch / "demo.db");
    }

    void anEmptyWindowOffersImportAndTheDemo() {
        QVERIFY(m_user->find<QAbstractButton>("Import files\u2026").isEnabled());
        m_user->click("Explore the demo");
        QTRY_VERIFY(m_user->workspace.data()->isFictional());
        VERIFY_CONTAINS(m_user->text(), "fictional");
        QVERIFY(!std::filesystem::exists(m_scratch / "own.db"));
    }

    void careersCanBeBrowsedWhileTrainingIsStoppedAndResumed() {
        QVERIFY(m_user->find<TableView>("Players").table().rows() > 500);
        m_user->click("Cancel");
        m_user->settle();
        VERIFY_CONTAINS(m_user->text(), "was stopped");
        m_user->click("Resume");
        m_user->settle();
        VERIFY_CONTAINS(m_user->text(), "projections for 2025");
    }

    void filtersAndSorts() {
        auto& view = m_user->find<TableView>("Players");
        const QAbstractItemModelTester tester(view.model());
        m_user->click("K");
        QCOMPARE(view.cell(0, "group"), "K");
        const int column = static_cast<int>(view.table().findColumn("fgm").value());
        const auto top = [&](int row) { return view.model()->index(row, column).data().toDouble(); };
        emit view.horizontalHeader()->sectionClicked(column);
        QVERIFY(top(0) > top(10));
        emit view.horizontalHeader()->sectionClicked(column);
        QVERIFY(top(0) > 0 && top(0) < top(10));
    }

    void searchOpensACardWhoseComparablesAreLinks() {
        const Player& player = firstWho([](const Player& p) { return p.find(2024) != nullptr; });
        auto& search = m_user->find<QLineEdit>("Search");
        QTest::keyClicks(&search, QString::fromStdString(player.bio.name).toLower());
        QTest::keyClick(&search, Qt::Key_Return);
        VERIFY_CONTAINS(m_user->text(), player.bio.name + "\n");
        VERIFY_CONTAINS(m_user->text(), "knows of no injury");
        QCOMPARE(m_user->find<PlotView>("Career chart").plot().bands.size(), 3U);
        QCOMPARE(m_user->find<TableView>("Projection").table().rows(), 3U);

        const Comparable first = m_user->workspace.forecasts(2024)
                                     .at(player.seasons.back().position.group)
                                     ->find(player.id())
                                     ->comparables.front();
        for (QAbstractButton* button : m_user->window.findChildren<QAbstractButton*>()) {
            if (auto* row = dynamic_cast<ComparableRow*>(button); row != nullptr && row->player() == first.player) {
                row->click();
                break;
            }
        }
        QVERIFY(m_user->window.navigator().current() == Place(CardPlace{first.player}));
        m_user->click("Back");
        QVERIFY(m_user->window.navigator().current() == Place(CardPlace{player.id()}));
    }

    void chartsPerGameAndRemembersIt() {
        const PlayerSeason& first = openVeteran().seasons.front();
        const auto firstValue = [&] { return m_user->find<PlotView>("Career chart").plot().marks.at(3).at.y(); };
        QCOMPARE(firstValue(), first.stats["rec_yds"_stat]);
        m_user->click("Per game");
        COMPARE_NEAR(firstValue(), first.stats["rec_yds"_stat] / first.stats["games"_stat], 1e-4);
        m_user->settle();
        QCOMPARE(Dataset(m_scratch / "demo.db").settings.begin()->second, "yes");
    }

    void asOfShowsThePastBesideWhatHappened() {
        const Player& player = openVeteran();
        m_user->choose("As of", "Before 2023");
        VERIFY_CONTAINS(m_user->text(), "fills in shortly");
        m_user->settle();
        const auto& table = m_user->find<TableView>("Projection");
        QCOMPARE(table.table().rows(), 5U);
        QCOMPARE(table.cell(1, "season"), "2023");
        QCOMPARE(std::stof(table.cell(1, "rec")), player.find(2023)->stats["rec"_stat]);
    }

    void onlyTheLatestPastSeasonsAreHeld() {
        const Player& player = openVeteran();
        for (const int through : {2022, 2021, 2020}) {
            m_user->window.navigator().go(CardPlace{player.id(), through});
            m_user->settle();
        }
        Workspace& workspace = m_user->workspace;
        QVERIFY(workspace.forecasts(2022).empty() && !workspace.forecasts(2021).empty());
        QCOMPARE(workspace.forecasts(2024).size(), projectedGroups.size());
        m_user->window.navigator().step(-1);
        m_user->window.navigator().step(-1);
        m_user->settle();
        QCOMPARE(m_user->find<TableView>("Projection").cell(1, "season"), "2023");
    }

    void aRetiredPlayerHasComparablesButNoForecast() {
        m_user->window.navigator().go(
            CardPlace{firstWho([](const Player& p) { return p.seasons.back().season == 2020; }).id()});
        VERIFY_CONTAINS(m_user->text(), "at his peak");
        QVERIFY(m_user->find<PlotView>("Career chart").plot().bands.empty());
    }

    void switchesTheme() {
        const auto brightness = [&] { return m_user->window.grab().toImage().pixelColor(40, 400).lightness(); };
        QVERIFY(brightness() > 200);
        m_user->click("Light or dark");
        QVERIFY(brightness() < 50);
    }

    void importingLeavesTheDemoAndShowsNamesAsText() {
        const auto file =
            m_scratch.write("s.csv", "player_id,season,name,games\na,2020,<b>Jo</b>,16\nb,2020,Tim,lots\n");
        m_user->workspace.importFiles({file, m_scratch.write("empty.csv", "")});
        m_user->settle();
        VERIFY_CONTAINS(m_user->text(), "empty.csv was refused: the file is empty");
        QCOMPARE(m_user->find<TableView>("Skipped rows").cell(0, "line"), "3");
        m_user->window.navigator().go(CardPlace{"table:a"});
        VERIFY_CONTAINS(m_user->text(), "<b>Jo</b>");
        for (const QLabel* label : m_user->window.findChildren<QLabel*>()) {
            QVERIFY(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);
        }
    }

    void aForeignFileIsExplained() {
        const WindowDriver other(m_scratch.write("letter.txt", "Dear reader, this is no database at all."),
                                 m_scratch / "demo.db");
        VERIFY_CONTAINS(other.text(), "letter.txt: this is not a Hashmark database");
    }
};

HASHMARK_TEST(PlayersTest)

} // namespace hashmark

#include "players_test.moc"
