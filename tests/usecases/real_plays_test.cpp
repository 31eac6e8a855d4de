#include "ingest/import_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"
#include "usecases/importing.h"
#include "usecases/turnovers/studying.h"
#include "usecases/turnovers/turnover_data.h"

namespace hashmark {

class RealPlaysTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::optional<Dataset> m_data;
    PlayBook m_book;

private slots:
    void initTestCase() {
        NEEDS_REAL_DATA()
        std::size_t skipped = 0;
        importFiles(
            m_scratch / "t.db",
            std::array{realData() / "plays", realData() / "exports/plays", realData() / "history/team_seasons.csv.gz"},
            [&](const FileReport& report) { skipped += report.skipped.count; });
        QCOMPARE(skipped, 0U);
        m_book = loadPlayBook(m_data.emplace(m_scratch / "t.db"));
    }

    void countsWhatThePaperCounts() {
        const std::vector<std::size_t> snaps = studySnaps(m_book, {2009, 2015});
        QCOMPARE(snaps.size(), 217'529U);
        COMPARE_NEAR(static_cast<double>(m_book.giveawaysAmong(snaps)), 4712, 5);
        QCOMPARE(m_book.gamesOf(2025, 2025).size(), 3U);
    }

    void seasonTotalsEqualThePublishedOnes() {
        std::map<std::pair<int, TeamCode>, int> totals;
        for (const BookedGame& game : m_book.gamesOf(2009, 2024)) {
            for (const Play& play : game.log.isPlayoff ? std::vector<Play>() : game.log.plays) {
                totals[{game.log.season, game.log.home}] += play.turnoversBy(true);
                totals[{game.log.season, game.log.away}] += play.turnoversBy(false);
            }
        }
        int equal = 0;
        for (const auto& [key, total] : totals) {
            const float published = m_data->league.findTeam(key.second, key.first)->offence[TeamStat::Turnovers];
            COMPARE_NEAR(total, published, 1);
            equal += static_cast<float>(total) == published ? 1 : 0;
        }
        qInfo("%d of %zu are equal", equal, totals.size());
        QVERIFY(equal >= 0.98 * 512);
    }

    void nflscraprsLayoutsTellTheSameGames() {
        for (const char* name : {"nflscrapr_256col_2015_playoffs.csv", "nflscrapr_legacy_103col_2015_playoffs.csv",
                                 "nflscrapr_kaggle_255col_plus1_2009_week17.csv"}) {
            const ParsedFile file = parseFile(realData() / "exports/plays" / name);
            for (const GamePlays& game : std::get<std::vector<GamePlays>>(file.tables.front())) {
                const auto same = std::ranges::find(
                    m_book.games, std::tie(game.season, game.week, game.isPlayoff, game.home), [](const BookedGame& g) {
                        return std::tie(g.log.season, g.log.week, g.log.isPlayoff, g.log.home);
                    });
                QVERIFY(same != m_book.games.end());
                for (const Play& play : game.plays) {
                    const auto twin = std::ranges::find(same->log.plays, play.id, &Play::id);
                    if (twin != same->log.plays.end() && play.isScrimmage()) {
                        const auto facts = [](const Play& one) {
                            return std::array<int, 5>{one.turnoversBy(true), one.turnoversBy(false), one.down,
                                                      one.toGoal, one.clock};
                        };
                        QCOMPARE(facts(play), facts(*twin));
                    }
                }
                COMPARE_NEAR(static_cast<double>(std::ranges::count_if(game.plays, &Play::isScrimmage)),
                             same->endSnap - same->firstSnap, 1);
            }
        }
    }
};

HASHMARK_TEST(RealPlaysTest)

} // namespace hashmark

#include "real_plays_test.moc"
