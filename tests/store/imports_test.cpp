#include "football/fingerprint.h"
#include "ingest/import_file.h"
#include "store/imports.h"
#include "store/resolved_tables.h"
#include "tests/support/testing.h"

namespace hashmark {

class ImportsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    int m_databases = 0;

    std::filesystem::path newPath() { return m_scratch / (std::to_string(++m_databases) + ".db"); }

    ImportOutcome add(Database& database, const std::string& csv, const Task& task = {}) {
        return addImports(database,
                          {NewImport{Source::HashmarkTable, "file", parseFile(m_scratch.write("in.csv", csv)).tables}},
                          task)
            .front();
    }

    static std::uint64_t contents(Database& database) { return loadLeague(database).fingerprint(2020); }

    static constexpr const char* midSeason = "player_id,season,name,games,rush_yds,av\nAbleJo00,2020,Jo Able,8,-3,2\n";
    static constexpr const char* wholeSeason =
        "player_id,season,name,games,rush_yds\n00-0000001,2020,Jo Able,16,1254\n";
    static constexpr const char* biographies =
        "player_id,name,gsis_id\nAbleJo00,Jo Able,00-0000001\nAbleJo01,Jo Able,\n";

private slots:
    void theSameRowsAgainChangeNothing() {
        Database database(newPath());
        const ImportOutcome first = add(database, biographies);
        const ImportOutcome again =
            add(database, "name;player_id;gsis_id\nJo Able;AbleJo01;\nJo Able;AbleJo00;00-0000001\n");
        QVERIFY(first.isNew && !again.isNew);
        QCOMPARE(again.import.id, first.import.id);
        QCOMPARE(listImports(database).size(), 1U);
    }

    void joinsByIdNotByNameInAnyOrder() {
        std::array<std::string, 3> files{biographies, midSeason, wholeSeason};
        std::ranges::sort(files);
        do {
            Database database(newPath());
            for (const std::string& file : files) {
                add(database, file);
            }
            const League league = loadLeague(database);
            QCOMPARE(league.players().size(), 1U);
            const Player& player = league.players().front();
            QCOMPARE(player.ids, (std::vector<PlayerId>{"pfr:AbleJo00", "gsis:00-0000001"}));
            QCOMPARE(player.seasons.size(), 1U);
            QCOMPARE(player.seasons[0].stats["rush_yds"_stat], 1254.0F);
            QVERIFY(!isKnown(player.seasons[0].stats["rec"_stat]));
        } while (std::ranges::next_permutation(files).found);
    }

    void removingAnImportRestoresWhatWasThere() {
        Database database(newPath());
        add(database, biographies);
        add(database, midSeason);
        const std::uint64_t before = contents(database);
        const ImportOutcome outcome = add(database, wholeSeason);
        QCOMPARE(outcome.import.effects->changed, 1U);
        QVERIFY(contents(database) != before);
        QVERIFY(removeImport(database, outcome.import.id));
        QCOMPARE(contents(database), before);
        QCOMPARE(loadLeague(database).players().at(0).seasons[0].stats["rush_yds"_stat], -3.0F);
    }

    void aCancelledImportLeavesNothing() {
        Database database(newPath());
        const std::stop_source stop;
        stop.request_stop();
        QCOMPARE(errorOf([&] { add(database, midSeason, Task(stop.get_token(), {})); }), "cancelled");
        QVERIFY(listImports(database).empty());
    }

    void aSeasonUnderWayIsNotFinished() {
        Database database(newPath());
        add(database, midSeason);
        QVERIFY(!loadLeague(database).isFinished(2020));
        add(database, wholeSeason);
        QVERIFY(loadLeague(database).isFinished(2020));
    }
};

HASHMARK_TEST(ImportsTest)

} // namespace hashmark

#include "imports_test.moc"
