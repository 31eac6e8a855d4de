#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/menu_driver.h"
#include "tests/support/testing.h"
#include "usecases/dataset.h"

namespace hashmark {

class CommandsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::string m_star;

    CommandResult run(const std::vector<std::string>& words, const std::string& database = "demo.db") {
        std::vector<std::string> arguments = words;
        arguments.insert(arguments.end(), {"--db", (m_scratch / database).string(), "--format", "csv"});
        return runCommand(arguments);
    }

    static constexpr const char* seasons =
        "player_id,season,name,team,pos,games,rec\nAbleJo00,2020,Jo Able,OAK,WR,16,70\n";

private slots:
    void initTestCase() {
        saveSmallDemo(m_scratch / "demo.db");
        m_star = Dataset(m_scratch / "demo.db").index.matching("").front()->bio.name;
    }

    void importsReportsAndRemoves() {
        std::ignore = m_scratch.write("in/notes.md", "Not a table");
        std::ignore = m_scratch.write("in/seasons.csv", std::string(seasons) + "BakeTi00,soon,Tim Baker,KC,WR,1,1\n");
        const CommandResult first = run({"import", (m_scratch / "in").string()}, "own.db");
        QCOMPARE(first.exitCode, 0);
        VERIFY_CONTAINS(first.err, "seasons.csv, line 3: skipped: season: 'soon' is not a number");
        VERIFY_CONTAINS(first.out, "seasons.csv,imported,player_seasons,1,1,0,1,");
        VERIFY_CONTAINS(run({"import", (m_scratch / "in").string()}, "own.db").out, "seasons.csv,unchanged");
        VERIFY_CONTAINS(run({"player", "jo able"}, "own.db").out, "pfr:AbleJo00,AbleJo00,Jo Able,2020,LV,WR,,16,");
        VERIFY_CONTAINS(run({"project"}, "own.db").err, "only one finished season");
        VERIFY_CONTAINS(run({"demo"}, "own.db").err, "holds imported data");
        QCOMPARE(run({"remove", "1"}, "own.db").exitCode, 0);
        VERIFY_CONTAINS(run({"status"}, "own.db").out, "players,0");
    }

    void aRefusedFileFailsWithoutStoppingTheOthers() {
        const CommandResult result =
            run({"import", m_scratch.write("cut.csv.gz", gzipped(seasons).substr(0, 40)).string(),
                 m_scratch.write("good.csv", seasons).string()},
                "mixed.db");
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.err, "cut.csv.gz: refused: the gzip data is truncated");
        VERIFY_CONTAINS(run({"status"}, "mixed.db").out, "players,1");
        VERIFY_CONTAINS(run({"import", (m_scratch / "good.csv").string()}).err, "holds the demo league");
    }

    void projectsAndKeepsTheModel() {
        const CommandResult projected = run({"project", m_star});
        QCOMPARE(projected.exitCode, 0);
        VERIFY_CONTAINS(projected.err, "fictional");
        QVERIFY(projected.out.starts_with(
            "player_id,pfr_id,name,group,season,horizon,stat,p_play,mean,p10,p25,p50,p75,p90,provisional\n"));
        VERIFY_CONTAINS(projected.out, ",2027,3,games,");
        VERIFY_CONTAINS(run({"status"}).out, "projection model,\"best, through 2024, seed 1\"");
        QCOMPARE(run({"project", m_star, "--threads", "1"}).out, projected.out);
        QCOMPARE(std::ranges::count(run({"comps", m_star}).out, '\n'), 11);
    }

    void aBacktestOfOneSeasonIsThatSeasonsProjection() {
        const std::string file = (m_scratch / "p.csv").string();
        QCOMPARE(
            run({"backtest", "--through", "2018", "--seasons", "2019", "--no-rosters", "--predictions", file}).exitCode,
            0);
        QVERIFY(readFile(file).size() > 100'000);
        QVERIFY(readFile(file) == run({"project", "--season", "2019"}).out);
    }

    void writesReportsWithNoDisplay() {
        const std::string file = (m_scratch / "report.pdf").string();
        QCOMPARE(run({"report", "player", m_star, "--output", file}).exitCode, 0);
        VERIFY_CONTAINS(textOfPdf(file), "1 page: " + m_star);
        VERIFY_CONTAINS(textOfPdf(file), "Comparables");
        QCOMPARE(run({"report", "turnovers", "anvils", "--output", file}).exitCode, 0);
        VERIFY_CONTAINS(textOfPdf(file), "Anvils: turnover report");
        VERIFY_CONTAINS(textOfPdf(file), "every player, team and figure is fictional");
        QCOMPARE(run({"report", "turnovers", "anvils", "--against", "anvils", "--output", file}).exitCode, 2);
        VERIFY_CONTAINS(run({"report", "turnovers", "anvils", "--seasons", "1990", "--output", file}).err, "no plays");
        QCOMPARE(run({"report", "player", m_star, "--output", file + "/x.pdf"}).exitCode, 1);
        QCOMPARE(run({"report", "player", m_star}).exitCode, 2);
    }

    void noOutputReplacesTheDatabase() {
        const std::string database = (m_scratch / "demo.db").string();
        QCOMPARE(run({"report", "player", m_star, "--output", database}).exitCode, 2);
        QCOMPARE(run({"backtest", "--through", "2018", "--seasons", "2019", "--predictions", database}).exitCode, 2);
        QCOMPARE(run({"status"}).exitCode, 0);
    }

    void saysWhenAnOptionHasNoEffect() {
        VERIFY_CONTAINS(run({"project", m_star, "--window", "5"}).err, "--window is read only by the preset paper");
        VERIFY_CONTAINS(run({"prospects", "--show", "conferences", "--pre-draft"}).err, "no effect on this table");
        VERIFY_CONTAINS(run({"tune", "--what", "turnover-trees", "--group", "QB"}, "absent.db").err,
                        "--group has no effect");
    }

    void trainingChoosesTheActiveModel() {
        VERIFY_CONTAINS(run({"train", "--group", "k", "--neighbours", "7"}).out, "\nK,1,2024,");
        VERIFY_CONTAINS(run({"status"}).out, "best neighbours=7, through 2024, seed 1, active");
    }

    void answersAboutTurnovers() {
        const CommandResult risks = run({"turnover", "predict", "--through", "2023", "--seasons", "2024"});
        QVERIFY(risks.out.starts_with("game_id,play_id,offence,risk,risk_if_pass,risk_if_run,p_pass\n2024_01_"));
        QVERIFY(std::ranges::count(risks.out, '\n') > 15'000);
        const CommandResult team = run({"turnover", "team", "anvils", "--seasons", "2022-2024"});
        VERIFY_CONTAINS(team.out, ",defence,field,Red zone,");
        VERIFY_CONTAINS(team.err, "The last game loaded is");
        VERIFY_CONTAINS(run({"turnover", "team", "nobodies"}).err, "is not one team");
        const CommandResult study =
            run({"turnover", "study", "--segment", "pass", "--replicates", "2", "--trees", "30"});
        VERIFY_CONTAINS(study.out, "\nleague,pass,");
        VERIFY_CONTAINS(study.err, "FDR < 0.15, was not met");
        VERIFY_CONTAINS(run({"turnover", "study", "--seasons", "1990"}).err, "too few turnovers");
        QCOMPARE(run({"turnover"}).exitCode, 2);
        QCOMPARE(run({"turnover", "study", "--subsample", "2"}).exitCode, 2);
    }

    void tellsWrongUsageFromFailure() {
        for (const std::vector<std::string>& usage :
             std::vector<std::vector<std::string>>{{"fly"},
                                                   {"player"},
                                                   {"train", "--group", "XX"},
                                                   {"train", "--window", "9"},
                                                   {"demo", "--scale", "0"},
                                                   {"prospects", "--sheet", "s.csv", "--classes", "2021-2022"},
                                                   {"prospects", "--sheet", "s.csv", "--show", "accuracy"},
                                                   {"backtest", "--through", "2020", "--seasons", "2020-2022"},
                                                   {"backtest", "--through", "2018", "--seasons", "2022-2020"}}) {
            QCOMPARE(run(usage).exitCode, 2);
        }
        QCOMPARE(run({"player", "Nobody Atall"}).exitCode, 1);
        QCOMPARE(run({"project", "--season", "2030"}).exitCode, 1);
        QCOMPARE(run({"project"}, "absent.db").exitCode, 1);
        QVERIFY(!std::filesystem::exists(m_scratch / "absent.db"));
    }
};

HASHMARK_TEST(CommandsTest)

} // namespace hashmark

#include "commands_test.moc"
