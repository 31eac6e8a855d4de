#include "numerics/parallel.h"
#include "projection/backtest.h"
#include "projection/codec.h"
#include "projection/mayfield.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

namespace hashmark {

class MayfieldTest : public QObject {
    Q_OBJECT

    DemoLeague m_demo = simulateDemoLeague({5, 32, 2005, 2024});
    League m_league = leagueOf(m_demo.tables);

    /// Every test runs with each preset.
    static ProjectionSettings chosenSettings() {
        QFETCH_GLOBAL(const bool, isPaper);
        return isPaper ? ProjectionSettings{Preset::Paper} : quickSettings;
    }

    static std::vector<Forecast> forecastsAfter(const League& league, int season, Group group) {
        const ProjectionSettings settings = chosenSettings();
        const World world(league, season);
        return forecastGroup(trainGroup(world, group, settings, 1, trainPooled(world, settings, 1)), world,
                             Subjects::Everyone);
    }

    static void verifyPlausible(const SeasonForecast& season) {
        QVERIFY(season.playChance > 0 && season.playChance < 1);
        QVERIFY(season.find("games"_stat)->total[P90] <= 17);
        for (const StatForecast& line : season.stats) {
            QVERIFY(line.mean >= 0 && line.total[P10] >= 0 && line.meanMargin >= 0);
            QVERIFY(std::ranges::is_sorted(line.total) && std::ranges::is_sorted(line.perGame));
            if (const std::optional<Stat> ceiling = statFromKey(info(line.stat).atMost)) {
                QVERIFY(line.mean <= season.find(*ceiling)->mean + 1e-4F);
                QVERIFY(line.total[P90] <= season.find(*ceiling)->total[P90]);
            }
        }
    }

    Scorecard scoreLaterSeasons(Group group, const ProjectionSettings& settings, Moments& playErrors,
                                Moments& plays) const {
        const GroupModel model =
            trainGroup(World(m_league, 2017), group, settings, 1, trainPooled(World(m_league, 2017), settings, 1));
        Scorecard scorecard;
        for (int season = 2017; season < 2024; ++season) {
            for (const Forecast& forecast : forecastGroup(model, World(m_league, season), Subjects::Active)) {
                scorecard.add(m_league, forecast);
                const bool played = m_league.findPlayer(forecast.player)->find(season + 1) != nullptr;
                playErrors.add(forecast.seasons.front().playChance - (played ? 1.0F : 0.0F));
                plays.add(played ? 1 : 0);
            }
        }
        return scorecard;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isPaper");
        QTest::newRow("best") << false;
        QTest::newRow("paper") << true;
    }

    void beatsLastSeasonWithHonestBands_data() {
        QTest::addColumn<int>("hashTables");
        QTest::newRow("exact") << 0;
        QTest::newRow("hashed") << 20;
    }

    void beatsLastSeasonWithHonestBands() {
        QFETCH(const int, hashTables);
        Moments playErrors;
        Moments plays;
        ProjectionSettings settings = chosenSettings();
        settings.hashTables = hashTables;
        const Scorecard scorecard = scoreLaterSeasons(Group::WR, settings, playErrors, plays);
        for (const int horizon : {1, 3}) {
            const StatScore& score = scorecard.scores().at({Group::WR, horizon, "rec_yds"_stat});
            QVERIFY(score.errors.rootMeanSquare() < 0.93 * score.naiveErrors.rootMeanSquare());
            COMPARE_NEAR(score.errors.mean(), 0, 35);
            COMPARE_NEAR(score.belowP10.mean(), 0.1, 0.045);
            COMPARE_NEAR(score.aboveP90.mean(), 0.1, 0.045);
        }
        // Better than the best constant chance, though that is known only afterwards.
        QVERIFY(std::pow(playErrors.rootMeanSquare(), 2) < 0.85 * plays.variance());
    }

    void learnsThePlantedAgeing() {
        std::map<bool, Moments> riseOverThreeSeasons;
        for (const Forecast& forecast : forecastsAfter(m_league, 2024, Group::OL)) {
            const PlayerSeason* line = m_league.findPlayer(forecast.player)->find(2024);
            if (line != nullptr && line->stats["av"_stat] >= 4 && (line->age <= 24 || line->age >= 29)) {
                const auto value = [&](std::size_t i) { return forecast.seasons.at(i).find("av"_stat)->mean; };
                riseOverThreeSeasons[line->age >= 29].add(value(2) - value(0));
            }
        }
        QVERIFY(riseOverThreeSeasons[false].mean() > 0);
        QVERIFY(riseOverThreeSeasons[true].mean() < 0);
    }

    void linesMakeFootballSenseAndComparablesLieInThePast() {
        for (const Group group : {Group::QB, Group::K}) {
            const std::vector<Forecast> forecasts = forecastsAfter(m_league, 2020, group);
            QVERIFY(forecasts.size() > 50);
            for (const Forecast& forecast : forecasts) {
                const bool retired = m_league.findPlayer(forecast.player)->latestBefore(2021)->season < 2019;
                QCOMPARE(forecast.seasons.empty(), retired);
                std::ranges::for_each(forecast.seasons, verifyPlausible);
                QVERIFY(std::ranges::is_sorted(forecast.comparables, std::greater(), &Comparable::similarity));
                for (const Comparable& comparable : forecast.comparables) {
                    QVERIFY(comparable.player != forecast.player && comparable.season < 2020);
                }
            }
        }
    }

    void knowsNothingOfLaterSeasons() {
        QVERIFY(encode(forecastsAfter(leagueOf(tablesThrough(m_demo.tables, 2015)), 2015, Group::TE)) ==
                encode(forecastsAfter(m_league, 2015, Group::TE)));
    }

    void isTheSameOnAnyNumberOfThreadsAndAfterStorage() {
        setThreadCount(1);
        const std::string alone = encode(forecastsAfter(m_league, 2012, Group::RB));
        setThreadCount(4);
        const World world(m_league, 2012);
        const std::shared_ptr<const PooledModel> pooled = trainPooled(world, chosenSettings(), 1);
        GroupModel stored = decodeModel(encode(trainGroup(world, Group::RB, chosenSettings(), 1, pooled)));
        stored.pooled = pooled ? std::make_shared<const PooledModel>(decodePooled(encode(*pooled))) : nullptr;
        QVERIFY(encode(decodeForecasts(encode(forecastGroup(stored, world, Subjects::Everyone)))) == alone);
    }

    void copesWithTwoSeasonsOfATinyLeague() {
        const League tiny = leagueOf(simulateDemoLeague({1, 4, 2023, 2024}).tables);
        QVERIFY(forecastsAfter(tiny, 2024, Group::K).empty());
        const std::vector<Forecast> linemen = forecastsAfter(tiny, 2024, Group::OL);
        QVERIFY(linemen.size() >= 32);
        for (const Forecast& forecast : linemen) {
            std::ranges::for_each(forecast.seasons, verifyPlausible);
        }
    }
};

HASHMARK_TEST(MayfieldTest)

} // namespace hashmark

#include "mayfield_test.moc"
