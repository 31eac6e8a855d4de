#include "football/text.h"
#include "ingest/cell_values.h"
#include "ingest/college/scout_sheet.h"
#include "store/resolved_tables.h"
#include "tests/support/fixtures.h"
#include "tests/support/loopback_server.h"
#include "tests/support/testing.h"
#include "usecases/downloading.h"
#include "usecases/prospects/sheet_import.h"

namespace hashmark {

class CollegeFilesTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    std::vector<FileReport> m_reports;

    std::shared_ptr<const ProspectData> reload() {
        return std::make_shared<const ProspectData>(std::make_shared<const Dataset>(*m_scratch / "c.db"));
    }
    std::shared_ptr<const ProspectData> import(const std::vector<std::string>& texts, const ImportHints& hints = {}) {
        std::vector<std::filesystem::path> files;
        for (const std::string& text : texts) {
            files.push_back(m_scratch->write(std::to_string(m_reports.size() + files.size()) + ".csv", text));
        }
        importFiles(*m_scratch / "c.db", files, [&](const FileReport& report) { m_reports.push_back(report); }, hints);
        return reload();
    }
    static StatLine lastLine(const ProspectData& data, const std::string& id) {
        return data.campus.college.find(id)->seasons.back().stats();
    }
    /// Three seasons to 2023, the first at `firstSchool`.
    static std::string career(const std::string& id, const std::string& name, const std::string& school,
                              const std::string& firstSchool) {
        const std::string who = id + "," + name + ",WR,500,";
        return who + "2021," + firstSchool + "\n" + who + "2022," + school + "\n" + who + "2023," + school + "\n";
    }
    std::shared_ptr<const ProspectData> importClass() {
        return import(
            {"player_id,name,position,rec_yds,season,team,conference\n" +
                 career("espn:1", "Abe Able", "Ohio State,Big Ten", "Akron,MAC") +
                 career("espn:2", "Bo Baker", "Akron,MAC", "Akron,MAC") +
                 career("espn:3", "Bo Baker", "Akron,MAC", "Akron,MAC") +
                 career("espn:4", "Michael Dunn", "Akron,MAC", "Akron,MAC") + "espn:5,Ed Early,WR,90,2023,Akron,MAC\n",
             "season,draft_year,draft_team,draft_round,draft_ovr,pfr_id,cfb_id,player_name,pos,school,ht,wt,forty,"
             "bench,vertical,broad_jump,cone,shuttle\n"
             "2024,,,,,,,Abe Able Jr.,WR,Ohio St.,6-2,201,4.41,,,,,\n2024,,,,,,,Bo Baker,WR,Akron,6-0,190,4.6,,,,,\n"
             "2024,,,,,,,Cy Cole,QB,Yale,6-3,220,,,,,,\n"});
    }

private slots:
    void init() {
        m_scratch.emplace();
        m_reports.clear();
    }

    void theDownloadSumsGamesIntoSeasons() {
        using namespace std::chrono;
        LoopbackServer server;
        server.files = {
            {"/schedules/csv/cfb_schedules_2024.csv",
             "game_id,season,completed,neutral_site,home_id,home_team,home_conference,home_division,home_points,away_"
             "id,away_team,away_conference,away_division,away_points\n"
             "7,2024,TRUE,FALSE,1,Akron,Mid-American,fbs,30,2,Yale,Ivy,fcs,10\n8,2024,FALSE,FALSE,2,Yale,Ivy,fcs,NA,1,"
             "Akron,Mid-American,fbs,NA\n"},
            {"/rosters/csv/cfb_rosters_2024.csv",
             "athlete_id,first_name,last_name,team,weight,height,year,position,season\n"
             "11,Abe,Able,Akron,210,74,4,QB,2024\n12,Bo,Baker,Akron,310,77,2024,OL,2024\n"},
            {"/espn_cfb_player_box/player_box_2024.csv",
             "completions/"
             "passingAttempts,passing_yards,interceptions,category,athlete_id,athlete_name,team_id,game_id,season\n"
             "9/13,68,1,passing,11,Abe Able,1,6,2024\n10/20,100,2,passing,11,Abe "
             "Able,1,7,2024\n,,1,interceptions,21,Cy Cole,2,7,2024\n"},
            {"/espn_cfb_game_rosters/game_rosters_2024.csv.gz",
             gzipped("athlete_id,full_name,team_id,game_id,season,starter,did_not_play\n12,Bo "
                     "Baker,1,6,2024,True,False\n12,Bo Baker,1,7,2024,False,True\n")}};
        download(*m_scratch / "c.db", {2024y / October / 7, 2024, 2024, server.url(), {1, 1ms, 2s}, true},
                 [&](const FileReport& report) { m_reports.push_back(report); });
        QCOMPARE(std::ranges::count(m_reports, FileReport::Result::Imported, &FileReport::result), 4);
        QCOMPARE(std::ranges::count(m_reports, FileReport::Result::Refused, &FileReport::result), 0);
        const auto data = reload();
        const College& college = data->campus.college;
        QCOMPARE(lastLine(*data, "espn:11")["pass_att"_stat], 33.0F);
        QCOMPARE(lastLine(*data, "espn:11")["pass_int"_stat], 3.0F);
        QCOMPARE(lastLine(*data, "espn:21")["def_int"_stat], 1.0F);
        QCOMPARE(lastLine(*data, "espn:12")["games_started"_stat], 1.0F);
        QCOMPARE(lastLine(*data, "espn:12")["games"_stat], 1.0F);
        QCOMPARE(college.find("espn:12")->seasons.back().position.group, Group::OL);
        QCOMPARE(college.schools.at(2024).at("1").conference, "Mid-American");
        QCOMPARE(college.schools.at(2024).at("2").conference, "Other");
        Database database(data->data->path);
        QCOMPARE(loadCollege(database).seasons.at(2024).games.size(), 1U);
        QVERIFY(!college.isFinished(2024));
    }

    void readsAnApiReply() {
        const auto data = import(
            {R"([{"season":2019,"playerId":"9","player":"Abe Able","position":"QB","team":"LSU","conference":"SEC","category":"passing","statType":"YDS","stat":"5671"}])"});
        QCOMPARE(lastLine(*data, "espn:9")["pass_yds"_stat], 5671.0F);
        QVERIFY(!isKnown(lastLine(*data, "espn:9")["pass_td"_stat]));
    }

    void aSchoolsPageNeedsItsSeasonAndSchool() {
        const std::string page = ",,Tackles,Tackles,Tackles,Tackles,Tackles\nRk,Player,Solo,Ast,Tot,Loss,Sk\n1,Abe "
                                 "Able*\\abe-able-1,61,24,85,5.0,\n";
        import({page});
        VERIFY_CONTAINS(m_reports.back().note, "which season and school");
        const auto data = import({page}, {.season = 2016, .school = "Akron"});
        QCOMPARE(lastLine(*data, "sr:abe-able-1")["tackles_comb"_stat], 85.0F);
        QCOMPARE(lastLine(*data, "sr:abe-able-1")["sacks"_stat], 0.0F);
    }

    void aClassHoldsTheEligibleAndTheListed() {
        const auto data = importClass();
        const Prospect& transfer = *data->find("college:espn:1");
        QVERIFY(transfer.isInvited() && transfer.draftClass == 2024 && transfer.combine->forty == 4.41F);
        QCOMPARE(transfer.seasons.front().school->conference, "Mid-American");
        QCOMPARE(transfer.conference, "Big Ten");
        QVERIFY(data->named("Ed Early").empty());
        QVERIFY(data->named("Cy Cole").at(0)->career == nullptr);
    }

    void anUnsureLinkIsReportedAndNotMade() {
        const auto data = importClass();
        QVERIFY(!data->find("college:espn:2")->isInvited() && !data->find("college:espn:3")->isInvited());
        VERIFY_CONTAINS(lookUp(unsureLinksTable(*data), {{"name", "Bo Baker"}}, "candidates"), ") or Bo Baker (");
    }

    void readsHeightsAsScoutsWriteThem() {
        for (const auto& [text, inches] : std::map<std::string, float>{{"6-2", 74},
                                                                       {"6'2\"", 74},
                                                                       {"6021", 74.125F},
                                                                       {"5114", 71.5F},
                                                                       {"6' 2 1/2\"", 74.5F},
                                                                       {"6\u20192\u201D", 74},
                                                                       {"74.5", 74.5F},
                                                                       {"74,5", 74.5F},
                                                                       {"2-Jun", 74}}) {
            QCOMPARE(parseMeasurement(Measure::Height, text, ';'), inches);
        }
        QCOMPARE(parseMeasurement(Measure::BroadJump, "10'4\""), 124.0F);
        QCOMPARE(parseMeasurement(Measure::BroadJump, "110"), 110.0F);
        QVERIFY(!isKnown(parseMeasurement(Measure::Forty, "DNP")));
        for (const char* text : {"6.2", "6-13", "6029", "tall"}) {
            QVERIFY_THROWS_EXCEPTION(BadCell, parseMeasurement(Measure::Height, text));
        }
    }

    void aSheetMayHoldHeightsAsTheyAreShown() {
        for (const float inches : {74.0F, 73.5F, 70.125F, 71.75F}) {
            const ScoutSheet sheet =
                readScoutSheet(m_scratch->write("sheet.csv", "Name,Height\nAbe Able," + feetAndInches(inches) + "\n"));
            QCOMPARE(sheet.entries.size(), 1U);
            QCOMPARE(sheet.entries[0].note.measured[Measure::Height], inches);
        }
    }

    void aSheetsHeaderIsSoughtOnlyNearItsTop() {
        const auto below = [&](int titles) {
            const std::string text = QByteArray("Title\n").repeated(titles).toStdString() + "Name\nAbe Able\n";
            return readScoutSheet(m_scratch->write("sheet.csv", text));
        };
        QCOMPARE(below(30).entries.size(), 1U);
        VERIFY_CONTAINS(errorOf([&] { below(31); }), "no column called Name");
    }

    void readingASheetStopsWhenCancelled() {
        const std::stop_source stop;
        stop.request_stop();
        const auto notebook = std::make_shared<const Notebook>(ScoutWork(), importClass());
        const auto file = m_scratch->write("sheet.csv", "Name\nAbe Able\n");
        const Task task(stop.get_token(), {});
        QVERIFY_THROWS_EXCEPTION(Cancelled, readScoutSheet(file, task));
        QVERIFY_THROWS_EXCEPTION(Cancelled, static_cast<void>(SheetImport(file, notebook, 2024, task)));
    }

    void aSheetIsPreviewedAndThenApplied() {
        const auto data = importClass();
        const auto notebook = std::make_shared<const Notebook>(ScoutWork(), data);
        const auto file = m_scratch->write(
            "sheet.csv",
            "Pro day\nPlayer;School;Pos;Ht;40;Grade;Agent\nAble, Abe;Akron;WR;6021;4,38;6,5;X\nMike Dunn;Akron;WR;;;;\n"
            "Bo Baker;Akron;WR;;;;\nFay New;Brown;TE;6-5;;;\nCy Cole;Brown;QB;;;;\nGus Slow;Brown;TE;;44;;\n");
        const SheetImport sheet(file, notebook, 2024);
        QCOMPARE(sheet.summary(), "2 matched in the class of 2024, 1 to add and 3 left out. Columns not read: agent.");
        VERIFY_CONTAINS(lookUp(sheet.preview(), {{"name", "Mike Dunn"}}, "match"), "Michael Dunn");
        VERIFY_CONTAINS(lookUp(sheet.preview(), {{"line", "8"}}, "match"), "is not between 4 and 6.5");
        ScoutWork work;
        sheet.applyTo(work);
        sheet.applyTo(work);
        const Notebook after(work, data);
        QCOMPARE(after.measured(*data->find("college:espn:1")).measurements(Stage::Combine)[Measure::Forty], 4.38F);
        QCOMPARE(after.added().size(), 1U);
        VERIFY_CONTAINS(
            errorOf([&] { const SheetImport bad(m_scratch->write("bad.csv", "a,b\n1,2\n"), notebook, 2024); }),
            "bad.csv: it has no column called Name");
    }

    void theScoutsWorkOutlastsItsData() {
        ScoutWork work;
        const std::string list = listKey(ListKind::Watch, "'); DROP TABLE--");
        const Notebook before({}, importClass());
        before.noteIn(work, *before.find("college:espn:1")).note = "Quick feet";
        before.enlistNames(work, list, "1. Abe Able, WR\nNo Body\n");
        Database database(*m_scratch / "c.db");
        saveScoutWork(database, {}, work);
        for (const Import& one : listImports(database)) {
            undoImport(database.path(), one.id);
        }
        const auto renumbered = import({"player_id,name,position,rec_yds,season,team,conference\n" +
                                        career("sr:able", "Abe Able", "Akron,MAC", "Akron,MAC")});
        const Table watched = watchListTable(Notebook(loadScoutWork(database), renumbered), list);
        QCOMPARE(lookUp(watched, {{"prospect_id", "college:sr:able"}}, "note"), "Quick feet");
        VERIFY_CONTAINS(lookUp(watched, {{"name", "No Body"}}, "who"), "Not found");
    }
};

HASHMARK_TEST(CollegeFilesTest)

} // namespace hashmark

#include "college_test.moc"
