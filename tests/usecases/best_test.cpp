#include "store/runs.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"
#include "usecases/lab/backtesting.h"
#include "usecases/lab/tuning.h"
#include "usecases/player_card.h"
#include "usecases/player_list.h"
#include "usecases/table_output.h"

namespace hashmark {

class BestTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::vector<RecordBatch> m_tables = simulateDemoLeague({11, 32, 2010, 2024}).tables;
    std::optional<Dataset> m_whole, m_july;
    std::vector<Forecast> m_plain;
    PlayerId m_starter;

    static ModelChoice choice(bool usesRosters) {
        return {quickSettings, 1, 2023, {Group::QB, Group::WR}, usesRosters};
    }
    static float yardsOf(const std::vector<Forecast>& forecasts, const PlayerId& player) {
        return std::ranges::find(forecasts, player, &Forecast::player)->seasons.front().find("pass_yds"_stat)->mean;
    }

    /// Everyone stays, each team adds camp bodies and a drafted receiver, and the best passer joins the second best.
    std::vector<RosterRecord> julyRoster() {
        std::vector<std::pair<float, const Player*>> passers;
        std::vector<RosterRecord> places;
        for (const Player& player : m_whole->league.players()) {
            if (const PlayerSeason* line = player.find(2023)) {
                places.push_back({player.id(), 2024, line->team, player.bio.name, line->label, "ACT"});
                passers.emplace_back(line->position.group == Group::QB ? yardsOf(m_plain, player.id()) : 0, &player);
            }
        }
        std::ranges::sort(passers, std::greater());
        m_starter = passers[1].second->id();
        std::ranges::find(places, passers[0].second->id(), &RosterRecord::player)->team =
            passers[1].second->find(2023)->team;
        for (int pick = 1; const auto& [team, name] : m_whole->teams()) {
            places.push_back({"table:pick" + std::to_string(pick), 2024, team, "Pick " + std::to_string(pick), "WR",
                              "ACT", 0, pick});
            pick += 7;
            for (int body = 0; body < 30; ++body) {
                places.push_back({"table:camp" + team + std::to_string(body), 2024, team, "Camp Body",
                                  body < 3 ? "QB" : "WR", "ACT", 0});
            }
        }
        return places;
    }

private slots:
    void initTestCase() {
        saveDemo(m_scratch / "whole.db", m_tables);
        m_whole.emplace(m_scratch / "whole.db");
        m_plain = forecastEveryone(*m_whole, choice(false));
        std::vector<RecordBatch> july = tablesThrough(m_tables, 2023);
        july.emplace_back(julyRoster());
        saveDemo(m_scratch / "july.db", july);
        m_july.emplace(m_scratch / "july.db");
    }

    void withoutRostersNothingFromTheProjectedSeasonOnMatters() {
        const std::string expected = csvOf(projectEveryone(*m_july, choice(false)));
        QVERIFY(expected.size() > 100'000);
        QVERIFY(csvOf(projectEveryone(*m_whole, choice(false))) == expected);
        QVERIFY(csvOf(backtest(*m_whole, choice(false), 2024, 2024).predictions) == expected);
    }

    void aPastRosterNeverChangesTheChanceOfPlaying() {
        const Table with = backtest(*m_whole, choice(true), 2024, 2024).predictions;
        const Table without = backtest(*m_whole, choice(false), 2024, 2024).predictions;
        QVERIFY(csvOf(with) != csvOf(without));
        const std::size_t column = *with.findColumn("p_play");
        for (std::size_t row = 0; row < with.rows(); ++row) {
            COMPARE_NEAR(with.number(row, column), without.number(row, column), 1e-6);
        }
    }

    void aJulyRosterMovesWorkToRivalsButNotToCampBodies() {
        const std::vector<Forecast> july = forecastEveryone(*m_july, choice(true));
        QVERIFY(yardsOf(july, m_starter) < 0.95 * yardsOf(m_plain, m_starter));
        Moments ofStarters;
        double before = 0;
        double after = 0;
        for (const Forecast& forecast : m_plain) {
            if (const float chance = forecast.seasons.front().playChance; forecast.group == Group::QB) {
                const float plain = yardsOf(m_plain, forecast.player);
                before += chance * plain;
                after += chance * yardsOf(july, forecast.player);
                if (plain > 2000) {
                    ofStarters.add(yardsOf(july, forecast.player) / plain);
                }
            }
        }
        QVERIFY(ofStarters.mean() > 0.97);
        COMPARE_NEAR(after / before, 1, 0.03);
    }

    void rookiesAreProjectedByTheirPick() {
        const std::vector<Forecast> july = forecastEveryone(*m_july, choice(true));
        const auto next = [&](const PlayerId& id) {
            return std::ranges::find(july, id, &Forecast::player)->seasons.front();
        };
        QVERIFY(next("table:pick1").find("rec_yds"_stat)->mean >
                1.3 * next("table:pick211").find("rec_yds"_stat)->mean);
        QVERIFY(next("table:pick1").playChance >
                2 * next("table:camp" + m_whole->teams().begin()->first + "9").playChance);
        const Forecast& first = *std::ranges::find(july, "table:pick1", &Forecast::player);
        VERIFY_CONTAINS(makePlayerCard({*m_july, *m_july->league.findPerson(first.player), 2023, &first}).role,
                        "Rookie");
    }

    void reasonsAddUpAndAgeCountsAgainstTheOld() {
        std::map<bool, Moments> ageEffect;
        for (const Forecast& forecast : m_plain) {
            for (const Reasons& reasons : forecast.reasons) {
                COMPARE_NEAR(std::ranges::fold_left(reasons.amounts, reasons.before, std::plus{}),
                             forecast.seasons.front().find(reasons.stat)->mean, 0.01);
                if (const PlayerSeason* line = m_whole->league.findPlayer(forecast.player)->find(2023);
                    reasons.stat == "rec_yds"_stat) {
                    ageEffect[line->age >= 29].add(reasons.amounts[2]);
                }
            }
        }
        QVERIFY(ageEffect[true].mean() < -5 && ageEffect[false].mean() > 0);
    }

    void remainingCareersAndChancesMatchWhatHappened() {
        Moments seasons;
        Moments leaving;
        for (const Forecast& forecast : forecastEveryone(*m_whole, {quickSettings, 1, 2017, {Group::WR, Group::OL}})) {
            const Player& player = *m_whole->league.findPlayer(forecast.player);
            const auto played =
                std::ranges::count_if(player.seasons, [](const PlayerSeason& line) { return line.season > 2017; });
            seasons.add(std::min(forecast.fate.seasonsLeft, 7.0F) - static_cast<float>(played));
            leaving.add(forecast.fate.leaves -
                        (player.find(2018) == nullptr && player.find(2019) == nullptr ? 1.0F : 0.0F));
        }
        COMPARE_NEAR(seasons.mean(), 0, 0.6);
        COMPARE_NEAR(leaving.mean(), 0, 0.04);
    }

    void fantasyPointsFollowTheScoringAndTheLineUp() {
        const Forecast& receiver = *std::ranges::find(m_plain, Group::WR, &Forecast::group);
        SeasonForecast season = receiver.seasons.front();
        const float half = season.find("fantasy"_stat)->mean;
        rescore(season, Scoring("PPR"));
        COMPARE_NEAR(season.find("fantasy"_stat)->mean - half, season.find("rec"_stat)->mean / 2, 1e-3);
        VERIFY_CONTAINS(errorOf([] { std::ignore = Scoring("half passing=4"); }), "'passing=4'");

        std::vector<Forecast> planted;
        for (const auto& [group, points] : {std::pair{Group::QB, 300.0F},
                                            {Group::QB, 280},
                                            {Group::QB, 260},
                                            {Group::QB, 100},
                                            {Group::QB, 90},
                                            {Group::WR, 200},
                                            {Group::WR, 150},
                                            {Group::WR, 120},
                                            {Group::WR, 20}}) {
            planted.push_back(
                {std::to_string(planted.size()), group, 2023, 1, {{2024, 1, 0.5F, {{"fantasy"_stat, points}}}}});
        }
        std::vector<const Forecast*> all;
        std::ranges::transform(planted, std::back_inserter(all), [](const Forecast& forecast) { return &forecast; });
        FantasyLeague league;
        league.teams = 2;
        league.places = {1, 0, 1, 0, 0, 0, 0};
        QCOMPARE(FantasyRanks(all, league).find("0")->overReplacement, (300 - 260) / 2.0F);
        league.places.back() = 1;
        QCOMPARE(FantasyRanks(all, league).find("0")->overReplacement, (300 - 100) / 2.0F);
        QCOMPARE(FantasyRanks(all, league).find("6")->rank, 2);
    }

    void aScoringGivenForOneTableOwesNothingToTheSavedOne() {
        const auto tableAfterSaving = [&](const std::string& saved) {
            saveSettings(m_whole->path, {{"fantasy scoring", saved}});
            std::ostringstream text;
            writeTable(text, fantasyTable(Dataset(m_whole->path), choice(false), FantasyLeague()), TableFormat::Csv);
            return text.str();
        };
        const std::string afterNoPoints = tableAfterSaving("standard rec_yds=0 rec_td=0 rush_yds=0 rush_td=0");
        QCOMPARE(afterNoPoints, tableAfterSaving("half"));
        VERIFY_CONTAINS(afterNoPoints, ",WR,2024,1,");
    }

    void aCancelledTuningKeepsItsFinishedTrials() {
        const ModelChoice wanted{{Preset::Paper}, 1, 2023, {Group::TE}};
        std::stop_source stop;
        const auto stopAtOnce = [&](const Tuning&) { stop.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, tune(*m_whole, wanted, TuningKind::Neighbours, stopAtOnce, Task(stop.get_token(), {})));
        Database database(m_whole->path);
        QVERIFY(!listRuns(database).back().parts.empty() && listRuns(database).back().parts.size() < 4);

        const Tuning tuning = tune(*m_whole, wanted, TuningKind::Neighbours);
        QCOMPARE(tuning.neighbours.size(), 12U);
        const ProjectionSettings chosen = tuning.applyTo(ProjectionSettings());
        QVERIFY(chosen.neighboursFor(Group::TE, 1) > 5);
        QCOMPARE(ProjectionSettings::fromText(chosen.text()).tuned, chosen.tuned);
    }
};

HASHMARK_TEST(BestTest)

} // namespace hashmark

#include "best_test.moc"
