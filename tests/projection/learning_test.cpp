#include "projection/best/rookies.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

namespace hashmark {

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    void aStatisticOfAnUnfinishedSeasonAloneIsNotLearned() {
        ResolvedTables tables;
        tables.seasons = {{Level::Nfl, 2022, 17, false}, {Level::Nfl, 2023, 17, true}};
        for (int i = 10; i < 40; ++i) {
            const PlayerId id = "table:" + std::to_string(i);
            tables.players.push_back({.player = id});
            for (const int season : {2022, 2023}) {
                SeasonRecord row{.player = id, .season = season, .team = "KC", .position = "QB"};
                row.stats["games"_stat] = 8;
                row.stats["pass_td"_stat] = season == 2022 ? 10 : missing;
                tables.playerSeasons.push_back(row);
            }
        }
        const League league(tables);
        const StadiumFactors stadiums(league);
        const Translation translation(league, stadiums, Group::QB, 2023);
        QVERIFY(learnableStats(league, translation, Group::QB) == std::vector{"games"_stat});
    }

    void noRookieIsTakenToHaveLeftInASeasonThatIsNotLoaded() {
        const World world(leagueOf(simulateDemoLeague(smallDemo).tables), 2022);
        const PlayerRecord bio{.player = "table:rookie"};
        const std::array rookies{Rookie{bio, {"", Group::WR}}};
        const auto chanceOfStaying = [&](int through) {
            const Forecast forecast = forecastRookies(world, Group::WR, through, rookies, quickSettings, 1).at(0);
            return forecast.seasons.at(1).playChance / forecast.seasons.at(0).playChance;
        };
        COMPARE_NEAR(chanceOfStaying(2023), chanceOfStaying(2022), 1e-4);
    }

    void aSettingThatARunsKeyLeavesOutChangesNothing() {
        const ProjectionSettings longer{.window = 5};
        QCOMPARE(longer.text(), ProjectionSettings().text());
        QCOMPARE(longer.windowFor(Group::QB), ProjectionSettings().windowFor(Group::QB));
    }
};

HASHMARK_TEST(LearningTest)

} // namespace hashmark

#include "learning_test.moc"
