#include "tests/support/fixtures.h"
#include "tests/support/testing.h"
#include "usecases/importing.h"
#include "usecases/lab/backtesting.h"
#include "usecases/listings.h"
#include "usecases/player_card.h"
#include "usecases/projecting.h"

namespace hashmark {

class RealHistoryTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::optional<Dataset> m_data;

private slots:
    void initTestCase() {
        NEEDS_REAL_DATA()
        std::size_t skipped = 0;
        importFiles(m_scratch / "h.db", std::array{realData() / "history"},
                    [&](const FileReport& report) { skipped += report.skipped.count; });
        QCOMPARE(skipped, 0U);
        m_data.emplace(m_scratch / "h.db");
        QCOMPARE(m_data->imports.size(), 6U);
    }

    void loadsEverySeason() {
        QCOMPARE(lookUp(statusTable(*m_data), {{"item", "player_seasons"}}, "value"), "94647");
        QCOMPARE(m_data->league.seasonLength(1982), 9);
        QCOMPARE(m_data->lastSeason(), 2024);
    }

    void oneMissedSeasonIsNotRetirement() {
        ModelChoice choice{.through = 2011};
        const Table table = projectPlayer(*m_data, m_data->identify("Peyton Manning"), choice);
        QVERIFY(std::stod(lookUp(table, {{"season", "2012"}, {"stat", "pass_yds"}}, "mean")) > 1000);
        choice.through = 2017;
        VERIFY_CONTAINS(errorOf([&] { projectPlayer(*m_data, m_data->identify("Peyton Manning"), choice); }),
                        "last played in 2015");
    }

    void aVeteranOfTheFirstSeasonIsNoRookiesComparable() {
        const Table table = listComparables(*m_data, m_data->identify("Jayden Daniels"), {.through = 2024});
        QCOMPARE(table.rows(), 10U);
        for (std::size_t row = 0; row < table.rows(); ++row) {
            QVERIFY(table.number(row, *table.findColumn("age")) < 28);
        }
    }

    void beatsLastSeasonOutOfSample() {
        const Backtest result = backtest(*m_data, {.through = 2009, .groups = {Group::WR}}, 2010, 2017);
        const auto figure = [&](const char* column) {
            return std::stod(lookUp(scoreTable(result.scorecard), {{"horizon", "1"}, {"stat", "rec_yds"}}, column));
        };
        // Far better than this would mean a leak.
        COMPARE_NEAR(figure("rmse") / figure("rmse_last_season"), 0.88, 0.04);
        COMPARE_NEAR(figure("above_p90"), 0.1, 0.03);
    }
};

HASHMARK_TEST(RealHistoryTest)

} // namespace hashmark

#include "real_history_test.moc"
