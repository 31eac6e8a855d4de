#include "football/fingerprint.h"
#include "numerics/statistics.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

namespace hashmark {

class DemoLeagueTest : public QObject {
    Q_OBJECT

    League m_league = leagueOf(simulateDemoLeague(smallDemo).tables);

private slots:
    void dependsOnItsSeedAlone() {
        DemoOptions other = smallDemo;
        QCOMPARE(leagueOf(simulateDemoLeague(other).tables).fingerprint(2024), m_league.fingerprint(2024));
        ++other.seed;
        QVERIFY(leagueOf(simulateDemoLeague(other).tables).fingerprint(2024) != m_league.fingerprint(2024));
    }

    void looksLikeFootball() {
        Moments starters;
        double passing = 0;
        double receiving = 0;
        for (const Player& player : m_league.players()) {
            for (const PlayerSeason& line : player.seasons) {
                QVERIFY(line.stats["games_started"_stat] <= line.stats["games"_stat]);
                QVERIFY(line.stats["games"_stat] <= static_cast<float>(m_league.seasonLength(line.season)));
                QVERIFY(line.age >= 21 && line.age <= 45);
                QVERIFY(findFranchise(line.team) == nullptr);
                passing += line.stats["pass_yds"_stat];
                receiving += line.stats["rec_yds"_stat];
                if (line.position.group == Group::QB && line.stats["games_started"_stat] >= 16) {
                    starters.add(line.stats["pass_yds"_stat]);
                }
            }
        }
        QCOMPARE(passing, receiving);
        COMPARE_NEAR(starters.mean(), 4000, 500);
        QCOMPARE(m_league.lastFinishedSeason(), 2024);
    }
};

HASHMARK_TEST(DemoLeagueTest)

} // namespace hashmark

#include "demo_league_test.moc"
