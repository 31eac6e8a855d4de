#include "numerics/statistics.h"
#include "ratings/srs.h"
#include "ratings/translation.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

namespace hashmark {

class RatingsTest : public QObject {
    Q_OBJECT

private slots:
    void srsRecoversPlantedRatingsFromALopsidedSchedule() {
        const std::array<float, 4> offence{6, -1, -2, -3};
        const std::array<float, 4> defence{-4, 3, 1, 0};
        std::vector<Game> games;
        for (const auto& [home, away] : {std::pair{0U, 1U}, {0, 1}, {0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 2}}) {
            Game& game = games.emplace_back(Game{std::to_string(home), std::to_string(away)});
            game.homeStats[TeamStat::Points] = 21 + offence[home] - defence[away];
            game.awayStats[TeamStat::Points] = 21 + offence[away] - defence[home];
        }
        const std::map<TeamCode, SimpleRating> ratings = simpleRatings(games);
        for (std::size_t team = 0; team < 4; ++team) {
            COMPARE_NEAR(ratings.at(std::to_string(team)).offence, offence[team], 1e-3);
            COMPARE_NEAR(ratings.at(std::to_string(team)).defence, defence[team], 1e-3);
        }
    }

    void aStadiumThatAddsTenPercentInflatesASeasonByHalfOfThat() {
        COMPARE_NEAR(thornPalmerFactor({22, 22, 20, 20}, 20.0625, 32).offence, 1.047, 0.001);
    }

    void findsPlantedStadiumEffectsAndNoneWhereThereAreNone() {
        const DemoLeague demo = simulateDemoLeague({3, 32, 2020, 2024});
        const StadiumFactors factors(leagueOf(demo.tables));
        std::vector<float> planted;
        std::vector<float> found;
        Moments fumbles;
        for (const auto& [team, effect] : demo.stadiumEffects) {
            planted.push_back(static_cast<float>(effect));
            found.push_back(
                static_cast<float>(factors.of(team, 2024)[static_cast<std::size_t>(TeamStat::PassYards)].offence));
            fumbles.add(factors.of(team, 2024)[static_cast<std::size_t>(TeamStat::FumblesLost)].offence - 1);
        }
        QVERIFY(correlation(planted, found) > 0.75);
        COMPARE_NEAR(fumbles.rootMeanSquare(), 0, 0.05);
    }

    void translationMeetsAChangeOfEraHalfwayAndScalesTheSeason() {
        std::vector<SeasonRecord> rows;
        for (const auto& [season, games, yards] : {std::tuple{1975, 14.0F, 100.0F}, {2022, 17.0F, 400.0F}}) {
            for (int i = 0; i < 4000; ++i) {
                SeasonRecord& row = rows.emplace_back(SeasonRecord{
                    .player = "table:" + std::to_string(i), .season = season, .team = "KC", .position = "QB"});
                row.stats["games"_stat] = games;
                row.stats["pass_yds"_stat] = games * yards;
            }
        }
        const League league = leagueOf({rows});
        const StadiumFactors stadiums(league);
        const StatLine factors = Translation(league, stadiums, Group::QB, 2022).factors("KC", 1975);
        COMPARE_NEAR(factors["pass_yds"_stat], 2 * 17.0 / 14, 0.01);
        COMPARE_NEAR(factors["games"_stat], 17.0 / 14, 1e-6);
        QCOMPARE(factors["av"_stat], 1.0F);
    }
};

HASHMARK_TEST(RatingsTest)

} // namespace hashmark

#include "ratings_test.moc"
