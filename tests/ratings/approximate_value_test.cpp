#include "ratings/approximate_value.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

namespace hashmark {

class ApproximateValueTest : public QObject {
    Q_OBJECT

    /// Two average teams of 25, so that each side of the ball has exactly 100 points.
    static League averageTeams(float publishedForFirst = missing) {
        std::vector<SeasonRecord> seasons;
        std::vector<TeamSeasonRecord> teams;
        for (const char* team : {"DEN", "KC"}) {
            teams.push_back({.season = 2015, .team = team, .games = 16, .pointsFor = 320, .pointsAgainst = 320});
            const QStringList labels =
                QString("QB RB WR WR TE T T G G C DE DE DT DT MLB OLB OLB CB CB S S LS LS LS LS").split(' ');
            for (qsizetype i = 0; i < labels.size(); ++i) {
                SeasonRecord row{.player = "table:" + std::string(team) + std::to_string(10 + i),
                                 .season = 2015,
                                 .team = team,
                                 .position = labels[i].toStdString(),
                                 .stats = blankSeason()};
                row.stats["games"_stat] = row.stats["games_started"_stat] = 16;
                row.stats["pass_yds"_stat] = labels[i] == "QB" ? 3150 : 0;
                row.stats["rush_yds"_stat] = labels[i] == "RB" ? 1850 : 0;
                row.stats["rec_yds"_stat] = labels[i] == "WR" ? 1575 : 0;
                row.stats["av"_stat] = seasons.empty() ? publishedForFirst : missing;
                seasons.push_back(row);
            }
        }
        return leagueOf({seasons, teams});
    }

private slots:
    void sharesOutPointsAsWorkedByHand() {
        const std::vector<std::vector<float>> values = approximateValues(averageTeams(), 2015, 2015);
        // 54.5 points for the skill positions: 22% to rushing, and of the rest 26% to passing and 74% to receiving.
        QCOMPARE(values[0][0], 11.0F);
        QCOMPARE(values[1][0], 12.0F);
        QCOMPARE(values[2][0], 16.0F);
        // 45.5 for blocking, by 112 for a tackle and 96 for a guard of 544 in all.
        QCOMPARE(values[5][0], 9.0F);
        QCOMPARE(values[7][0], 8.0F);
        // 66.7 for seven, and 33.3 for four.
        QCOMPARE(values[10][0], 10.0F);
        QCOMPARE(values[17][0], 8.0F);
    }

    void aPublishedFigureStaysAndOursAreMarked() {
        const League league = withApproximateValues(averageTeams(3));
        QCOMPARE(league.players()[0].seasons[0].stats["av"_stat], 3.0F);
        QVERIFY(!league.players()[0].seasons[0].isValueComputed);
        QCOMPARE(league.players()[1].seasons[0].stats["av"_stat], 12.0F);
        QVERIFY(league.players()[1].seasons[0].isValueComputed);
    }
};

HASHMARK_TEST(ApproximateValueTest)

} // namespace hashmark

#include "approximate_value_test.moc"
