#include "ingest/containers/unpack.h"
#include "tests/support/nflverse_files.h"
#include "tests/support/testing.h"

#include <archive.h>
#include <archive_entry.h>
#include <xlsxwriter.h>

namespace hashmark {

class ContainersTest : public QObject {
    Q_OBJECT

    static constexpr const char* seasons = "player_id,season,name,games,rush_yds\nAbleAb00,2020,Abe Able,16,1200\n";

    Scratch m_scratch;

    std::string zipOf(const std::vector<std::pair<std::string, std::string>>& files) {
        archive* zip = archive_write_new();
        archive_write_set_format_zip(zip);
        archive_write_open_filename(zip, (m_scratch / "made.zip").c_str());
        for (const auto& [name, content] : files) {
            archive_entry* entry = archive_entry_new();
            archive_entry_set_pathname(entry, name.c_str());
            archive_entry_set_filetype(entry, AE_IFREG);
            archive_write_header(zip, entry);
            archive_write_data(zip, content.data(), content.size());
            archive_entry_free(entry);
        }
        archive_write_free(zip);
        return readFile(m_scratch / "made.zip");
    }

    std::string workbook() {
        lxw_workbook* book = workbook_new((m_scratch / "made.xlsx").c_str());
        const auto addSheet = [&](lxw_row_t first, const std::vector<QStringList>& rows) {
            lxw_worksheet* sheet = workbook_add_worksheet(book, nullptr);
            for (const QStringList& cells : rows) {
                for (lxw_col_t column = 0; column < static_cast<lxw_col_t>(cells.size()); ++column) {
                    bool isNumber = false;
                    const double number = cells[column].toDouble(&isNumber);
                    isNumber ? worksheet_write_number(sheet, first, column, number, nullptr)
                             : worksheet_write_string(sheet, first, column, qUtf8Printable(cells[column]), nullptr);
                }
                ++first;
            }
        };
        addSheet(2, {{"My league"},
                     {"player_id", "season", "name", "games", "sacks"},
                     {"AbleAb00", "2020", "Abé, Jr.", "16", "7.5"}});
        addSheet(0, {{"player_id", "name", "birth_date"}, {"AbleAb00", "Abé, Jr.", "35065"}});
        workbook_close(book);
        return readFile(m_scratch / "made.xlsx");
    }

private slots:
    void readsEveryTableOfAZipAndNeverWritesWhereItSays() {
        const Imported db({zipOf({{"../../escaped.csv", seasons}, {"notes.md", "Hello"}})});
        QCOMPARE(db.of("Abe Able", 2020, "rush_yds"), "1200");
        QCOMPARE(db.reports.back().result, FileReport::Result::Ignored);
        QVERIFY(!std::filesystem::exists(std::filesystem::temp_directory_path() / "../escaped.csv"));
    }

    void aGzipFileIsNotTakenForJsonBecauseOfItsTimestamp() {
        const Imported db({gzipped(seasons).replace(4, 2, "[{")});
        QCOMPARE(db.of("Abe Able", 2020, "rush_yds"), "1200");
    }

    void readsEverySheetWithItsDatesEvenInsideAZip() {
        for (const std::string& file : {workbook(), zipOf({{"book.xlsx", workbook()}})}) {
            const Imported db({file});
            QCOMPARE(db.of("AbleAb00", 2020, "sacks"), "7.5");
            QCOMPARE(db.of("AbleAb00", 2020, "name"), "Abé, Jr.");
            QCOMPARE(db.data().identify("AbleAb00").bio.birthDate, "1996-01-01");
        }
    }

    void readsAWorkbookWithInlineStringsAndAbsolutePaths() {
        QString sheet = "<worksheet><sheetData><row>";
        for (const char* heading : {"player_id", "season", "name", "games"}) {
            sheet += QString("<c t='inlineStr'><is><t>%1</t></is></c>").arg(heading);
        }
        sheet += "</row><row r='5'><c r='A5' t='str'><v>AbleAb00</v></c><c><v>2020</v></c><c "
                 "t='inlineStr'><is><r><t>Abe </t>"
                 "</r><r><t>Able</t></r></is></c><c r='D5'><f>8*2</f><v>1.6E1</v></c><c "
                 "t='s'/></row></sheetData></worksheet>";
        const Imported db({zipOf(
            {{"xl/workbook.xml", "<workbook xmlns:r='urn:r'><sheets><sheet name='A' r:id='r1'/></sheets></workbook>"},
             {"xl/_rels/workbook.xml.rels", "<R><Relationship Id='r1' Type='x/worksheet' Target='/xl/s.xml'/></R>"},
             {"xl/s.xml", sheet.toStdString()}})});
        QCOMPARE(db.of("Abe Able", 2020, "games"), "16");
    }

    void readsDatesThatAreCountedFrom1904() {
        const auto bio = [&](const std::string& from1904, const std::string& style) {
            std::string sheet = "<worksheet><row>";
            for (const std::string heading : {"player_id", "name", "birth_date", "weight_lb"}) {
                sheet += "<c t='str'><v>" + heading + "</v></c>";
            }
            sheet += "</row><row><c t='str'><v>AbleAb00</v></c><c t='str'><v>Abe Able</v></c><c s='" + style +
                     "'><v>33603</v></c><c s='3'><v>210</v></c></row></worksheet>";
            const Imported db(
                {seasons, zipOf({{"xl/workbook.xml", "<workbook xmlns:r='urn:r'><workbookPr date1904='" + from1904 +
                                                         "'/><sheet name='A' r:id='r1'/></workbook>"},
                                 {"xl/_rels/workbook.xml.rels",
                                  "<R><Relationship Id='r1' Type='x/worksheet' Target='s.xml'/>"
                                  "<Relationship Id='r2' Type='x/styles' Target='styles.xml'/></R>"},
                                 {"xl/styles.xml",
                                  "<styleSheet><numFmt numFmtId='164' formatCode='[$-409]D/M/YYYY'/>"
                                  "<numFmt numFmtId='165' formatCode='[Red]0&quot; pounds&quot;'/>"
                                  "<cellStyleXfs><xf numFmtId='0'/></cellStyleXfs><cellXfs><xf numFmtId='0'/>"
                                  "<xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='165'/></cellXfs></styleSheet>"},
                                 {"xl/s.xml", sheet}})});
            const PlayerRecord player = db.data().identify("AbleAb00").bio;
            return player.birthDate + " " + std::to_string(player.weight.value_or(0));
        };
        QCOMPARE(bio("1", "1"), "1996-01-01 210");
        QCOMPARE(bio("true", "2"), "1996-01-01 210");
        QCOMPARE(bio("false", "1"), "1991-12-31 210");
    }

    void readsTheWebPageThatPfrCallsXls() {
        const Imported db(
            {"<html><body><table><tr><th colspan=4></th><th colspan=2>Receiving</th><th colspan=2>Rushing"
             "</th></tr><tr><th>Season</th><th>Age</th><th>Team</th><th>G</th><th>Rec</th><th>Yds</th>"
             "<th>Att</th><th>Yds</th></tr><tr><th>2020*</th><td>27</td><td>GNB</td><td>14</td><td>90</td>"
             "<td>1,300</td><td>1</td><td>-4</td></tr><tr><th>7 Yrs</th><td></td><td></td><td>99</td></tr>"
             "</table></body></html>"},
            {.player = "Abé Able"});
        QCOMPARE(db.of("Abé Able", 2020, "rec_yds"), "1300");
        QCOMPARE(db.of("Abé Able", 2020, "rush_yds"), "-4");
        QCOMPARE(db.data().identify("Abé Able").seasons.size(), 1U);
    }

    void readsAnIndentedWebPage() {
        QByteArray page = "<table><tr><th>player_id<th>season<th>name<th>games"
                          "<tr><td>AbleAb00<td>2020<td>Abe\n Able<td>16</table>";
        const Imported db({page.replace("<th>", "<th>\n\t\t").replace("<td>", "<td>\n\t\t").toStdString()});
        QCOMPARE(db.of("AbleAb00", 2020, "name"), "Abe Able");
    }

    void aCellThatSpansRowsShiftsNoColumn() {
        const Imported db({"<table><tr><th>player_id<th>name<th>season<th>games<th>rush_att<th>rush_yds"
                           "<tr><td>a<td>Abe Able<td>2020<td rowspan=2>16<td>10<td>50"
                           "<tr><td>b<td>Bo Baker<td>2020<td>12<td>60"
                           "<tr><td>c<td>Cy Cole<td>2020<td>9</table>"});
        QCOMPARE(db.of("Bo Baker", 2020, "games"), "16");
        QCOMPARE(db.of("Bo Baker", 2020, "rush_yds"), "60");
        QCOMPARE(db.of("Cy Cole", 2020, "games"), "9");
        QCOMPARE(db.of("Cy Cole", 2020, "rush_yds"), "");
    }

    void unpackingStopsWhenCancelled() {
        const std::stop_source stop;
        stop.request_stop();
        const Task task(stop.get_token(), {});
        for (const char* content : {"[{\"a\":1}]", "<table><tr><td>1</table>"}) {
            const std::filesystem::path file = m_scratch.write("packed", content);
            QVERIFY_THROWS_EXCEPTION(Cancelled, unpack(file, file.parent_path(), task));
        }
    }

    void refusesWhatIsDamagedOrPastALimit() {
        const std::string zip = zipOf({{"a.csv", seasons}});
        std::string corrupt = zip;
        corrupt[corrupt.find("a.csv") + 50] ^= 1;
        const std::vector<std::pair<std::string, std::string>> cases{
            {zip.substr(0, zip.size() - 30), "truncated"},
            {corrupt, "corrupt"},
            {zipOf(std::vector(1001, std::pair<std::string, std::string>("a.csv", ""))), "1,000 files"},
            {zipOf({{"b.zip", zipOf({{"c.zip", zip}})}}), "two deep"},
            {zipOf({{"xl/workbook.xml", "<workbook"}}), "workbook"},
            {"<html><table><tr><td>1</td>", "truncated"},
            {"\xD0\xCF\x11\xE0 and so on", "Save it as .xlsx"}};
        for (const auto& [file, cause] : cases) {
            const Imported db({file});
            QCOMPARE(db.reports.back().result, FileReport::Result::Refused);
            VERIFY_CONTAINS(db.reports.back().note, cause);
        }
    }
};

HASHMARK_TEST(ContainersTest)

} // namespace hashmark

#include "containers_test.moc"
