#include "store/plays.h"
#include "store/resolved_tables.h"
#include "store/scout_work.h"
#include "tests/support/fixtures.h"
#include "tests/support/nflverse_files.h"
#include "tests/support/testing.h"

#include <SQLiteCpp/SQLiteCpp.h>

namespace hashmark {

class ReleasedFormatsTest : public QObject {
    Q_OBJECT

    static void verifyWhole(const std::filesystem::path& path) {
        const Dataset data(path);
        QCOMPARE(careerCell(data, "Abe Able", 2022, "rush_yds"), "1254");
        QCOMPARE(careerCell(data, "Abe Able", 2023, "rush_yds"), "-3");
        QCOMPARE(data.identify("AbleAb00").bio.forty, 4.41F);
        QCOMPARE(data.fantasy.scoring, "ppr pass_td=6");

        Database database(path);
        QCOMPARE(loadCollege(database).careers.at(0).seasons.front().stats()["rush_yds"_stat], 1100.0F);
        const GamePlays game = loadPlays(database).at(0);
        QVERIFY(game.plays.at(0).yards == 4 && game.plays.at(1).isGiveaway());
        QVERIFY(loadDescriptions(database, game).items().at(1) == "Intercepted");

        const ScoutWork work = loadScoutWork(database);
        QCOMPARE(work.notes.size(), 1U);
        const ScoutNote& note = work.notes.begin()->second;
        QVERIFY(note.note == "Quick feet" && note.grade == 7.5F && note.measured[Measure::Forty] == 4.52F);
        QCOMPARE(work.lists.at("watch:Sleepers").at(0).name, "Abe Able");
    }

private slots:
    void formatOneOpensWholeAndTakesMore() {
        const Scratch scratch;
        const std::filesystem::path path = scratch / "old.db";
        SQLite::Database(path.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
            .exec(std::string(migrations().front()) + readFile(HASHMARK_TESTS "/store/format_1.sql"));
        verifyWhole(path);
        // Resolving anew reads the old records, and holds them against their fingerprints.
        const std::array files{
            scratch.write("more.csv", seasonsCsv("More", 3)),
            scratch.write("college.csv", "player_id,name,season,team,conference\n9,Z,2023,Rice,C\n")};
        importFiles(path, files, [](const FileReport&) {});
        QCOMPARE(Dataset(path).imports.size(), 6U);
        verifyWhole(path);
    }
};

HASHMARK_TEST(ReleasedFormatsTest)

} // namespace hashmark

#include "released_formats_test.moc"
