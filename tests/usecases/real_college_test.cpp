#include "tests/support/fixtures.h"
#include "tests/support/testing.h"
#include "usecases/importing.h"
#include "usecases/prospects/board_table.h"
#include "usecases/prospects/prospect_card.h"

namespace hashmark {

class RealCollegeTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::shared_ptr<const ProspectData> m_data;

    std::size_t troubleImporting(const std::string& database, const std::vector<std::filesystem::path>& paths,
                                 const ImportHints& hints = {}) {
        std::size_t trouble = 0;
        importFiles(
            m_scratch / database, paths,
            [&](const FileReport& report) {
                const bool isTable = report.file.extension() != ".md";
                trouble += report.skipped.count + (isTable && report.result != FileReport::Result::Imported ? 1 : 0);
            },
            hints);
        return trouble;
    }

private slots:
    void initTestCase() {
        NEEDS_REAL_DATA()
        QCOMPARE(troubleImporting(
                     "c.db", {realData() / "history", realData() / "college", realData() / "nflverse/combine.csv"}),
                 0U);
        m_data = std::make_shared<const ProspectData>(std::make_shared<const Dataset>(m_scratch / "c.db"));
    }

    void readsEveryExport() {
        QCOMPARE(troubleImporting("e.db", {realData() / "exports/college"}, {.season = 2016, .school = "Texas Tech"}),
                 0U);
    }

    void theMajorConferencesRankAboveTheOthers() {
        const Table table = conferenceTable(*m_data);
        const auto delta = [&](const char* name) { return std::stod(lookUp(table, {{"conference", name}}, "delta")); };
        QVERIFY(std::min({delta("SEC"), delta("Big Ten"), delta("ACC"), delta("Big 12"), delta("Pac-12")}) >
                std::max({delta("American Athletic"), delta("Mountain West"), delta("Conference USA"),
                          delta("Mid-American"), delta("Sun Belt")}));
    }

    void ordersEarlierPicksWithoutKnowingTheDraft() {
        const auto hindsight = std::make_shared<const Hindsight>(m_data, 2013, 1);
        std::vector<float> expected;
        std::vector<float> happened;
        for (int year = 2014; year <= 2017; ++year) {
            const DraftBoard board(m_data, year, hindsight);
            for (std::size_t i = 0; i < board.prospects.size(); ++i) {
                if (board.prospects[i].pick) {
                    expected.push_back(board.values[i][1]);
                    happened.push_back(Outcome(board.prospects[i], 2024).value);
                }
            }
        }
        // Much more would be a leak.
        COMPARE_NEAR(correlation(expected, happened), 0.49, 0.07);
    }

    void aProspectsRangesHoldAboutEightSeasonsInTen() {
        const auto hindsight = std::make_shared<const Hindsight>(m_data, 2017, 1);
        Moments below;
        Moments above;
        const auto tally = [&](const Prospect& prospect, float value) {
            const Stat stat = headlineStats(prospect.group).front();
            for (const SeasonForecast& season :
                 hindsight->precedents(prospect.group, Stage::Draft).seasons(prospect, value, m_data->campus)) {
                if (const PlayerSeason* line = prospect.nflSeason(season.horizon)) {
                    below.add(line->stats[stat] < season.find(stat)->total[P10] ? 1 : 0);
                    above.add(line->stats[stat] > season.find(stat)->total[P90] ? 1 : 0);
                }
            }
        };
        for (int year = 2018; year <= 2021; ++year) {
            const DraftBoard board(m_data, year, hindsight);
            for (std::size_t i = 0; i < board.prospects.size(); ++i) {
                if (board.prospects[i].isInvited() && board.prospects[i].group <= Group::TE) {
                    tally(board.prospects[i], board.values[i].back());
                }
            }
        }
        qInfo("%.0f seasons: %.3f below, %.3f above", below.count(), below.mean(), above.mean());
        COMPARE_NEAR(below.mean() + above.mean(), 0.17, 0.07);
    }

    void theComingClassHasItsBoardAndCards() {
        const auto board = DraftBoard::make(m_data, 2026, 1);
        Table table = emptyBoardTable();
        addBoard(table, *board, Notebook({}, m_data), {});
        const ProspectCard card = makeProspectCard({*board, *m_data->named("Caleb Downs").at(0), Stage::Combine});
        QVERIFY(table.rows() > 6900 && card.comparables.rows() == 8);
    }
};

HASHMARK_TEST(RealCollegeTest)

} // namespace hashmark

#include "real_college_test.moc"
