#include "football/fingerprint.h"
#include "ingest/import_file.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

namespace hashmark {

class ImportFileTest : public QObject {
    Q_OBJECT

    static constexpr const char* header = "player_id,season,name,team,games,pass_yds,sacks\n";

    Scratch m_scratch;

    ParsedFile parse(const std::string& content) { return parseFile(m_scratch.write("table.csv", content)); }
    static std::string clean() {
        return std::string(header) +
               "AbleJo00,2020,Jos\u00E9 Able,KC,16,4123,1.5\nBakeTi00,2021,\"Tim Baker, Jr.\",LV,3,,0\n";
    }
    static const std::vector<SeasonRecord>& seasons(const ParsedFile& file) {
        return std::get<std::vector<SeasonRecord>>(file.tables.front());
    }
    static QByteArray bytes(const std::string& text) { return QByteArray::fromStdString(text); }

private slots:
    void readsValuesAndKeepsMissingApartFromZero() {
        const ParsedFile file = parse(clean());
        QCOMPARE(seasons(file).size(), 2U);
        QCOMPARE(seasons(file)[0].player, "pfr:AbleJo00");
        QCOMPARE(seasons(file)[0].stats["pass_yds"_stat], 4123.0F);
        QCOMPARE(seasons(file)[0].stats["sacks"_stat], 1.5F);
        QCOMPARE(seasons(file)[1].name, "Tim Baker, Jr.");
        QVERIFY(!isKnown(seasons(file)[1].stats["pass_yds"_stat]));
        QCOMPARE(seasons(file)[1].stats["sacks"_stat], 0.0F);
    }

    void readsFilesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("content");
        const QByteArray plain = bytes(clean());
        QTest::newRow("gzip") << bytes(gzipped(clean()));
        QTest::newRow("byte-order mark and CRLF") << "\xEF\xBB\xBF" + QByteArray(plain).replace("\n", "\r\n");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(plain)));
        QTest::newRow("title and blank rows")
            << "My export, 2021\n\n" + QByteArray(plain).replace("\nB", "\n,,,,,,\n\nB");
        QTest::newRow("repeated header and row") << plain + plain;
        QTest::newRow("loose accent and hard space") << QByteArray(plain).replace("\u00E9 ", "e\u0301\u00A0");
        QTest::newRow("no last line break") << plain.chopped(1);
        QTest::newRow("thousands, NA and an old code")
            << QByteArray(plain).replace("4123", "\"4,123\"").replace("LV,3,", "oak,3.0,NA");
        QTest::newRow("semicolons, other order and case") << bytes(
            "Sacks;Player ID;SEASON;Name;Team;Games;Pass Yds;notes\n1,5;AbleJo00;2020;Jos\u00E9 Able;KC;16;4.123;x\n"
            "0; BakeTi00 ;2021;Tim Baker, Jr.;LV;3;;\n");
    }

    void readsFilesAsPeopleSaveThem() {
        QFETCH(const QByteArray, content);
        const ParsedFile file = parse(content.toStdString());
        QCOMPARE(file.skipped.count, 0U);
        QCOMPARE(fingerprintOfRows(seasons(file)), fingerprintOfRows(seasons(parse(clean()))));
    }

    void skipsBadRowsWithLineAndCause() {
        const ParsedFile file = parse(
            clean() + "CarrAl00,2020,\"Al\nCarr\",KC,many,0,0\n,2020,Nobody,KC,1,0,0\nDoeJon00,2020,Jon Doe,KC,99,0,0\n"
                      "AbleJo00,2020,Jos\u00E9 Able,KC,15,1,0\nEastEd00,2020\nFoxxFr00,2020,Fred Foxx,KC,1,0,0\n");
        QCOMPARE(seasons(file).size(), 3U);
        std::string report;
        for (const SkippedRow& row : file.skipped.listed) {
            report += std::to_string(row.line) + " " + row.cause + "\n";
        }
        QCOMPARE(report,
                 "4 games: 'many' is not a number\n6 player_id is empty\n7 games: '99' is not between 0 and 25\n"
                 "8 it repeats line 2 with other values\n9 it has 2 cells where the header has 7\n");
    }

    void readsQuotesAsTheyWereMeant() {
        const std::vector<std::pair<std::string, std::string>> names{
            {R"(Joe "Mean" Greene)", R"(Joe "Mean" Greene)"},
            {R"("Joe "Mean" Greene, Jr.")", R"(Joe "Mean" Greene, Jr.)"},
            {"\"\"\"Mean\"\" Joe, a, b, c, d\ne, f, 4\"", "\"Mean\" Joe, a, b, c, d\ne, f, 4"}};
        for (const auto& [written, meant] : names) {
            const ParsedFile file = parse(std::string(header) + "a,2020," + written +
                                          ",PIT,14,0,0\nb,2020,Bo,KC,1,0,0\nc,2020,\"Cy, Jr.\",KC,2,0,0\n");
            QCOMPARE(seasons(file).size(), 3U);
            QCOMPARE(seasons(file)[0].name, meant);
            QCOMPARE(seasons(file)[0].stats["games"_stat], 14.0F);
            QCOMPARE(seasons(file)[2].name, "Cy, Jr.");
        }
    }

    void readsWhereAGameWasPlayed() {
        const auto sitesOf = [&]<class Record>(const Record&, std::string text, const std::vector<std::string>& sites) {
            for (std::size_t i = 0; i < sites.size(); ++i) {
                text += std::to_string(i) + ",2020,KC,LV,20," + sites[i] + "\n";
            }
            const ParsedFile file = parse(text);
            std::string read;
            for (const Record& game : std::get<std::vector<Record>>(file.tables.front())) {
                read += game.site + ",";
            }
            return read + (file.skipped.listed.empty() ? "" : file.skipped.listed.front().cause);
        };
        const std::string pro = "game_id,season,team,opponent,points,site\n";
        const std::string college = "game_id,season,team_id,opponent_id,points,site\n";
        const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
            {{"H", "vs.", "a", "@", "N", "", "Wembley"},
             "HOME,HOME,AWAY,AWAY,NEUTRAL,,site: 'Wembley' is not home, away or neutral"},
            {{"", "@", "N"}, "HOME,AWAY,NEUTRAL,"}};
        for (const auto& [written, meant] : cases) {
            QCOMPARE(sitesOf(TeamGameRecord(), pro, written), meant);
            QCOMPARE(sitesOf(CollegeGameRecord(), college, written), meant);
        }
    }

    void reportsACollegeRowThatContradictsAnother_data() {
        QTest::addColumn<QByteArray>("heading");
        QTest::addColumn<QByteArray>("row");
        QTest::newRow("games") << bytes("season,game_id,team_id,opponent_id,site,points") << bytes("2020,1,5,6,home,2");
        QTest::newRow("schedule") << bytes("id,season,homeId,awayId,homePoints") << bytes("1,2020,5,6,2");
    }

    void reportsACollegeRowThatContradictsAnother() {
        QFETCH(const QByteArray, heading);
        QFETCH(const QByteArray, row);
        const ParsedFile file =
            parse(QByteArray(heading + "\n" + row + "0\n" + row + "0\n" + row + "7\n").toStdString());
        QCOMPARE(std::get<std::vector<CollegeGameRecord>>(file.tables.front())[0].stats[TeamStat::Points], 20.0F);
        QCOMPARE(file.skipped.count, 1U);
        QCOMPARE(file.skipped.listed[0].cause, "it repeats line 2 with other values");
    }

    void reportsACollegeStatisticThatIsGivenTwice() {
        const std::vector<std::pair<std::string, std::string>> tables{
            {"season,playerId,player,team,conference,category,statType,stat\n",
             "2020,1,Abe Able,Akron,MAC,rushing,YDS,"},
            {"season,game_id,team_id,athlete_id,athlete_name,category,rushingYards\n", "2020,9,5,1,Abe Able,rushing,"}};
        for (const auto& [heading, row] : tables) {
            std::string text = heading;
            for (const char* yards : {"20\n", "20\n", "27\n"}) {
                text.append(row).append(yards);
            }
            const ParsedFile file = parse(text);
            QCOMPARE(std::get<std::vector<CollegeSeasonRecord>>(file.tables.front())[0].stats["rush_yds"_stat], 20.0F);
            QCOMPARE(file.skipped.count, 1U);
            QCOMPARE(file.skipped.listed[0].line, 4U);
        }
    }

    void refusesDamagedFiles_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const QByteArray packed = bytes(gzipped(clean()));
        QByteArray flipped = packed;
        flipped[flipped.size() - 6] = static_cast<char>(~flipped[flipped.size() - 6]);
        QTest::newRow("empty") << QByteArray() << "the file is empty";
        QTest::newRow("header only") << bytes(header) << "no rows";
        QTest::newRow("cut gzip") << packed.chopped(20) << "truncated";
        QTest::newRow("wrong checksum") << flipped << "corrupt";
        QTest::newRow("cut in a row") << bytes(clean() + "CarrAl00,20") << "truncated in line 4";
        QTest::newRow("open quote") << bytes(clean() + "CarrAl00,2020,\"Al,KC,1,0,0\n") << "never closed";
        QTest::newRow("quote closed by a later cell")
            << bytes(clean() + "a,2020,\"Al,KC,1,0,0\nb,2020,\"Bo, Jr.\",KC,1,0,0\n")
            << "stray quote in the row at line 4";
        QTest::newRow("nickname first") << bytes(clean() + "a,2020,\"Big\" Al,KC,1,0,0\nb,2020,\"Bo\",KC,1,0,0\n")
                                        << "stray quote in the row at line 4";
        QTest::newRow("ditto marks") << bytes(clean() + "a,2020,Al,\",1,0,0\nb,2020,Bo,\",1,0,0\n")
                                     << "stray quote in the row at line 4";
        QTest::newRow("quote closed by inches") << bytes(clean() + "a,2020,\"Al,KC,1,0,0\nb,2020,Bo 6'2\",KC,1,0,0\n")
                                                << "stray quote in the row at line 4";
        QTest::newRow("binary") << QByteArray(100, '\0') << "not a text file";
        QTest::newRow("Latin-1") << bytes(clean() + "CarrAl00,2020,Andr\xE9 Carr,KC,1,0,0\n") << "not UTF-8";
        QTest::newRow("endless row") << bytes(clean()) + QByteArray(3'000'000, 'x') << "past the limit";
        QTest::newRow("column twice") << bytes("player_id,season,name,games,games\na,2020,A,1,2\n")
                                      << "two columns are named games";
        QTest::newRow("column lacking") << bytes("player_id,season,name\na,2020,A\n") << "also needs the column games";
        QTest::newRow("doubtful date") << bytes("player_id,name,birth_date\na,A,01/02/1990\n")
                                       << "'01/02/1990' in line 2";
    }

    void refusesDamagedFiles() {
        QFETCH(const QByteArray, content);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(errorOf([&] { parse(content.toStdString()); }), cause.toStdString());
    }

    void readsAnIdThatWasTakenForANumber() {
        for (const std::string id : {"3139000", "3139000.0", "3139000,00", "3,139,000", "3.139.000", "3,139,000.00"}) {
            const ParsedFile file = parse("player_id;name;espn_id\na;A;" + id + "\n");
            QCOMPARE(std::get<std::vector<PlayerRecord>>(file.tables.front()).front().espnId, "3139000");
        }
    }

    void readsDatesByTheEvidenceOfTheWholeFile() {
        const auto firstDate = [&](const std::string& first, const std::string& second) {
            const ParsedFile file = parse("player_id;name;birth_date\na;A;" + first + "\nb;B;" + second + "\n");
            return std::get<std::vector<PlayerRecord>>(file.tables.front()).front().birthDate;
        };
        QCOMPARE(firstDate("01/02/1990", "25/02/1990"), "1990-02-01");
        QCOMPARE(firstDate("01/02/1990", "02/25/1990"), "1990-01-02");
        QCOMPARE(firstDate("32936", ""), "1990-03-04");
        QCOMPARE(firstDate("32936.854166667", ""), "1990-03-04");
        QCOMPARE(firstDate("March 3rd, 1990", ""), "1990-03-03");
        QCOMPARE(firstDate("1990-03-04 00:00:00", ""), "1990-03-04");
    }
};

HASHMARK_TEST(ImportFileTest)

} // namespace hashmark

#include "import_file_test.moc"
