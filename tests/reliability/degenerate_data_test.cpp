#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace hashmark {

class DegenerateDataTest : public QObject {
    Q_OBJECT

    std::vector<RecordBatch> m_tables = simulateDemoLeague({3, 8, 2017, 2024, 3}).tables;

    template <class Record>
    static std::vector<Record>& rowsOf(std::vector<RecordBatch>& tables) {
        return std::get<std::vector<Record>>(*std::ranges::find(tables, Record::table, tableOf));
    }

    static void degrade(std::vector<RecordBatch>& tables, const QByteArray& how) {
        std::vector<SeasonRecord>& seasons = rowsOf<SeasonRecord>(tables);
        const PlayerId passer = std::ranges::find(seasons, "QB", &SeasonRecord::position)->player;
        std::erase_if(seasons, [&](const SeasonRecord& row) {
            return (how == "one season" && row.season != 2024) || (how == "two seasons" && row.season < 2023) ||
                   (how == "one passer" && row.position == "QB" && row.player != passer);
        });
        for (SeasonRecord& row : seasons) {
            const float games = row.stats["games"_stat];
            if (how == "constant columns" || how == "empty columns") {
                std::ranges::fill(row.stats.values(), how == "empty columns" ? missing : 0);
                row.stats["games"_stat] = how == "empty columns" ? games : 16;
            }
        }
        for (GamePlays& game : rowsOf<GamePlays>(tables)) {
            std::erase_if(game.plays, [&](const Play& play) { return how == "no turnovers" && play.isGiveaway(); });
        }
    }

private slots:
    void everyCommandAnswersOrSaysWhyNot_data() {
        QTest::addColumn<int>("unused");
        for (const char* how :
             {"one season", "two seasons", "one passer", "constant columns", "empty columns", "no turnovers"}) {
            QTest::newRow(how) << 0;
        }
    }

    void everyCommandAnswersOrSaysWhyNot() {
        static const QRegularExpression nonsense(R"(\b(nan|inf)\b|std::|::at|_M_|bad_|bad optional)",
                                                 QRegularExpression::CaseInsensitiveOption);
        const Scratch scratch;
        std::vector<RecordBatch> tables = m_tables;
        const QByteArray how = QTest::currentDataTag();
        degrade(tables, how);
        saveDemo(scratch / "d.db", tables);
        const QStringList ofPlayers{"status",
                                    "value --seasons 2024",
                                    "project --trees 10",
                                    "fantasy --trees 10",
                                    "project --preset paper --evaluations 2",
                                    "backtest --through 2022 --seasons 2023-2024 --trees 10 --group QB",
                                    "tune --what trees --group QB"};
        const QStringList ofPlays{"turnover predict --through 2023 --seasons 2024", "turnover team anvils",
                                  "turnover study --replicates 2 --trees 10", "tune --what turnover-trees"};
        for (const QString& line : how == "no turnovers" ? ofPlays : ofPlayers) {
            std::vector<std::string> words{"--db", scratch / "d.db", "--format", "csv"};
            std::ranges::transform(line.split(u' '), std::back_inserter(words), &QString::toStdString);
            const CommandResult result = runCommand(words);
            const QString output = QString::fromStdString(result.out + result.err);
            QVERIFY2(result.exitCode == 0 || (result.exitCode == 1 && output.contains("hashmark-cli: ")),
                     qPrintable(line + ": " + output.right(300)));
            const qsizetype at = output.indexOf(nonsense);
            QVERIFY2(at < 0, qPrintable(line + ": " + output.mid(std::max(at - 100, qsizetype{0}), 200)));
            // A projection without a figure is no better than NaN.
            QVERIFY2(!line.startsWith("project") || !output.contains(QRegularExpression(",,([-0-9.]*,){0,6}[01]\n")),
                     qPrintable(line));
        }
    }
};

HASHMARK_TEST(DegenerateDataTest)

} // namespace hashmark

#include "degenerate_data_test.moc"
