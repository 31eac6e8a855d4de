#include "tests/support/fixtures.h"
#include "tests/support/testing.h"
#include "usecases/player_card.h"
#include "usecases/projecting.h"

namespace hashmark {

class SeasonInProgressTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// The small demo league with only `share` of its last season's totals, or without that season.
    Dataset cutShort(float share) {
        std::vector<NewImport> imports;
        for (DemoLeague league = simulateDemoLeague(smallDemo); RecordBatch & records : league.tables) {
            if (auto* seasons = std::get_if<std::vector<SeasonRecord>>(&records)) {
                std::erase_if(*seasons, [&](const SeasonRecord& row) { return row.season == 2024 && share == 0; });
                for (SeasonRecord& row : *seasons) {
                    for (float& value : row.season == 2024 ? row.stats.values() : std::span<float>()) {
                        value = std::round(value * share);
                    }
                }
            }
            if (tableOf(records) != GamePlays::table && tableOf(records) != StintRecord::table) {
                imports.push_back({Source::Demo, "the demo league", {std::move(records)}});
            }
        }
        const std::filesystem::path path = m_scratch / std::to_string(share);
        Database store(path);
        addImports(store, imports);
        return Dataset(path);
    }

    static Table project(const Dataset& data, int through) {
        return projectEveryone(data, {.through = through, .groups = {Group::WR}});
    }

private slots:
    void nothingLearnsFromIt() {
        const Dataset half = cutShort(0.53F);
        QCOMPARE(half.lastSeason(), 2023);
        QCOMPARE(csvOf(project(half, 2023)), csvOf(project(cutShort(0), 2023)));
        VERIFY_CONTAINS(errorOf([&] { train(half, {.through = 2024}); }), "still in progress");
    }

    void laterSeasonsAreProvisionalAndOnlyFromMidseason() {
        VERIFY_CONTAINS(errorOf([&] { project(cutShort(0.2F), 2024); }), "midseason");
        const Dataset half = cutShort(0.54F);
        const Table provisional = project(half, 2024);
        const Table whole = project(cutShort(1), 2024);
        QCOMPARE(lookUp(provisional, {{"season", "2027"}}, "provisional"), "1");
        QCOMPARE(lookUp(whole, {{"season", "2027"}}, "provisional"), "0");
        // Taken for a whole season, half of one would about halve the projections.
        const auto yards = [](const Table& table) {
            double sum = 0;
            for (std::size_t row = 0; row < table.rows(); ++row) {
                sum += table.text(row, *table.findColumn("stat")) == "rec_yds"
                           ? table.number(row, *table.findColumn("mean"))
                           : 0;
            }
            return sum;
        };
        COMPARE_NEAR(yards(provisional) / yards(whole), 1, 0.1);
    }

    void theCardSetsThePreseasonBesideThePace() {
        const Dataset half = cutShort(0.55F);
        GroupForecasts group;
        forecastGroups(half, {.through = 2023, .groups = {Group::WR}},
                       [&](GroupForecasts ready) { group = std::move(ready); });
        const Forecast& forecast =
            *std::ranges::find(group.forecasts, 4U, [](const Forecast& f) { return f.seasons.size(); });
        const PlayerCard card = makePlayerCard({half, *half.league.findPlayer(forecast.player), 2023, &forecast});
        std::string notes;
        for (std::size_t row = 0; row < card.ranges.rows(); ++row) {
            notes += std::string(card.ranges.text(row, 0)) + ";";
        }
        QCOMPARE(notes, "preseason;so far;pace;provisional;provisional;provisional;");
    }
};

HASHMARK_TEST(SeasonInProgressTest)

} // namespace hashmark

#include "season_in_progress_test.moc"
