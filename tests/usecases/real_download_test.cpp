#include "ingest/table_reader.h"
#include "numerics/statistics.h"
#include "tests/support/fixtures.h"
#include "tests/support/nflverse_files.h"
#include "tests/support/testing.h"
#include "usecases/listings.h"
#include "usecases/projecting.h"

#include <QRegularExpression>

namespace hashmark {

class RealDownloadTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::optional<Dataset> m_download, m_history;

    void import(const std::string& database, const std::string& what, const ImportHints& hints = {}) {
        importFiles(
            m_scratch / database, std::array{realData() / what},
            [](const FileReport& report) {
                QVERIFY2(report.result != FileReport::Result::Refused, report.note.c_str());
                QCOMPARE(report.skipped.count, 0U);
            },
            hints);
    }

    static std::string firstWeeksOf(const std::filesystem::path& file, int weeks) {
        std::string text;
        std::optional<std::size_t> column;
        readTable(file,
                  [&](const Row& row) {
                      if (!column) {
                          column = std::ranges::find(row.cells, "week") - row.cells.begin();
                      } else if (std::stoi(std::string(row.cells[*column])) > weeks) {
                          return;
                      }
                      for (const std::string_view cell : row.cells) {
                          text += '"' + std::string(cell) + "\",";
                      }
                      text.back() = '\n';
                  },
                  {});
        return text;
    }

    /// Calls `use` with history's line and the download's, wherever both have one.
    void forEachPair(const std::function<void(const StatLine&, const StatLine&)>& use) {
        for (const Player& player : m_download->league.players()) {
            const Player* known = m_history->league.findPlayer(player.id());
            for (const PlayerSeason& line : player.seasons) {
                if (known != nullptr && line.season >= 2016 && known->find(line.season) != nullptr) {
                    use(known->find(line.season)->stats.expanded(), line.stats.expanded());
                }
            }
        }
    }

private slots:
    void initTestCase() {
        NEEDS_REAL_DATA()
        import("n.db", "nflverse");
        import("n.db", "plays");
        import("h.db", "history");
        m_download.emplace(m_scratch / "n.db");
        m_history.emplace(m_scratch / "h.db");
    }

    void yardsEqualHistorys() {
        for (const Stat stat : {"pass_yds"_stat, "rush_yds"_stat, "rec_yds"_stat}) {
            Moments equal;
            forEachPair([&](const StatLine& published, const StatLine& ours) {
                if (std::abs(published[stat]) > 0 || std::abs(ours[stat]) > 0) {
                    equal.add(published[stat] == ours[stat] ? 1 : 0);
                }
            });
            QVERIFY(equal.count() > 500);
            COMPARE_NEAR(equal.mean(), 1, 0.005);
        }
    }

    void computedValueIsNearThePublished() {
        Moments error;
        forEachPair([&](const StatLine& published, const StatLine& ours) {
            if (isKnown(published["av"_stat])) {
                error.add(std::abs(published["av"_stat] - ours["av"_stat]));
            }
        });
        QVERIFY(error.mean() < 0.7);
    }

    void provisionalForecastsFromHalfASeasonBeatThePreseasons() {
        for (const auto& entry : std::filesystem::directory_iterator(realData() / "nflverse")) {
            const QString name = entry.path().filename().c_str();
            const bool isWeekly = name.contains("week_") || name.contains("snap_");
            if (name.contains("2023") && isWeekly) {
                std::ignore = m_scratch.write("cut/" + name.toStdString(), firstWeeksOf(entry.path(), 9));
            } else if (!name.contains(QRegularExpression("202[345]"))) {
                std::ignore = m_scratch.write("cut/" + name.toStdString(), readFile(entry.path()));
            }
        }
        import("cut.db", m_scratch / "cut");
        const Dataset cut(m_scratch / "cut.db");
        Moments provisional;
        Moments preseason;
        const Table before = projectEveryone(cut, {.through = 2022, .groups = {Group::WR}});
        const Table after = projectEveryone(cut, {.through = 2023, .groups = {Group::WR}});
        for (const Player& player : m_download->league.players()) {
            const PlayerSeason* outcome = player.find(2024);
            if (outcome != nullptr && outcome->position.group == Group::WR) {
                const std::map<std::string, std::string> row{
                    {"player_id", player.id()}, {"season", "2024"}, {"stat", "rec_yds"}};
                const std::array means{lookUp(before, row, "mean"), lookUp(after, row, "mean")};
                if (!std::ranges::contains(means, "absent")) {
                    preseason.add(std::stod(means[0]) - outcome->stats["rec_yds"_stat]);
                    provisional.add(std::stod(means[1]) - outcome->stats["rec_yds"_stat]);
                }
            }
        }
        QVERIFY(provisional.count() > 100);
        const double ratio = provisional.rootMeanSquare() / preseason.rootMeanSquare();
        // A much larger gain would be a leak.
        QVERIFY2(ratio > 0.77 && ratio < 1, qPrintable(QString::number(ratio)));
    }

    void bothSourcesTogetherAddNoSecondRecord() {
        import("h.db", "nflverse");
        const Dataset both(m_scratch / "h.db");
        QVERIFY(both.league.players().size() < m_history->league.players().size() + 60);
        QCOMPARE(both.league.seasons().at(2022).games.size(), 271U);
        QCOMPARE(both.identify("00-0033873").id(), "pfr:MahoPa00");
    }

    void everyExportShowsItsValues_data() {
        QTest::addColumn<int>("season");
        QTest::addColumn<QString>("expected");
        QTest::newRow("pfr/defense_2014_two_row_header.csv") << 2014 << "J.J. Watt,sacks,20.5";
        QTest::newRow("pfr/defense_2024_pandas.csv") << 2024 << "Budda Baker,tackles_solo,95";
        QTest::newRow("pfr/fantasy_2020.csv") << 2020 << "Derrick Henry,rush_yds,2027";
        QTest::newRow("pfr/passing_2015_excel_dates.csv") << 2015 << "Philip Rivers,pass_yds,4792";
        QTest::newRow("pfr/passing_2024_pandas.csv") << 2024 << "Joe Burrow,pass_sack_yds,278";
        QTest::newRow("pfr/player_page_sportsref_download.xls") << 2023 << "Davante Adams,rec_yds,1144";
        QTest::newRow("pfr/roster_clt_2000.csv") << 2000 << "Marvin Harrison,av,15";
        QTest::newRow("pfr/rushing_receiving_2014.csv") << 2014 << "DeMarco Murray,rec_yds,416";
        QTest::newRow("pfr/scoring_2024_additional.csv") << 2024 << "Chris Boswell,fgm,41";
        QTest::newRow("pfr/starters_chi_1985.csv") << 1985 << "Walter Payton,rush_yds,1551";
        QTest::newRow("nflverse") << 2024 << "Joe Burrow,pass_yds,4918";
    }
    void everyExportShowsItsValues() {
        QFETCH(const int, season);
        QFETCH(const QString, expected);
        const QStringList parts = expected.split(',');
        const std::string database = "exports/" + std::string(QTest::currentDataTag());
        import(database + ".db", database, {season, "IND", "Davante Adams"});
        QCOMPARE(
            careerCell(Dataset(m_scratch / (database + ".db")), parts[0].toStdString(), season, parts[1].toStdString()),
            parts[2].toStdString());
    }
};

HASHMARK_TEST(RealDownloadTest)

} // namespace hashmark

#include "real_download_test.moc"
