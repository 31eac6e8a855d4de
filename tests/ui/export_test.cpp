#include "ingest/containers/unpack.h"
#include "tests/support/menu_driver.h"
#include "ui/widgets/table_view.h"

#include <QApplication>
#include <QClipboard>
#include <QDate>
#include <QHeaderView>
#include <QXmlStreamReader>

namespace hashmark {

class ExportTest : public QObject {
    Q_OBJECT

    /// A formula, markup, a placeholder, quotes and a path.
    static constexpr const char* awkward = "=1+1 <b>&amp;%1 \"Jo\" ../x";

    Scratch m_scratch;
    std::optional<WindowDriver> m_user;

    std::string exportAs(const QString& subject, const QString& how, const std::string& file) {
        pick(*m_user, {"File", "Export", subject, how});
        return answerFileDialog(*m_user, m_scratch / file);
    }

private slots:
    void initTestCase() {
        m_user.emplace(m_scratch / "own.db", m_scratch / "demo.db");
        m_user->workspace.importFiles(
            {m_scratch.write("s.csv", "player_id,season,name,team,pos,games,rec_yds\n"
                                      "a,2020,\"=1+1 <b>&amp;%1 \"\"Jo\"\" ../x\",KC,WR,16,1234\n"
                                      "b,2020,Tim Baker,LV,TE,9,80\n")});
        m_user->settle();
        QCOMPARE(m_user->workspace.data()->league.bioOf("table:a").name, awkward);
    }

    void copiesTheSelectedRowsWithTheChosenColumns() {
        pick(*m_user, {"File", "Export", "Table: Players", "Columns", "Team"});
        auto& table = m_user->find<TableView>("Players");
        emit table.horizontalHeader()->sectionClicked(1);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, Qt::ControlModifier, {20, 10});
        QTest::keySequence(&table, QKeySequence::Copy);
        const QStringList lines = QApplication::clipboard()->text().split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 2);
        QVERIFY2(lines[0].startsWith("Player\tPos\tAge\t"), qPrintable(lines[0]));
        VERIFY_CONTAINS(lines[1].toStdString(), "\"'=1+1 <b>&amp;%1 \"\"Jo\"\" ../x\"\tWR\t\t2020");

        m_user.emplace(m_scratch / "own.db", m_scratch / "demo.db");
        QVERIFY(!m_user->find<TableView>("Players").shownTable().findColumn("team"));
    }

    void savesCsvWithItsCredit() {
        exportAs("Table: Players", "Save as CSV", "players");
        const std::string csv = readFile(m_scratch / "players.csv");
        VERIFY_CONTAINS(csv, ",credit\n");
        VERIFY_CONTAINS(csv, "\n\"'=1+1 <b>");
        VERIFY_CONTAINS(csv, std::to_string(QDate::currentDate().year()) + ". Data: imported tables.\n");
    }

    void savesAWorkbookOfNumbersAndTextButNoFormula() {
        m_user->window.navigator().go(CardPlace{"table:a"});
        QCOMPARE(exportAs("Table: Career", "Save as a workbook", "career"), "1 1 b amp 1 Jo x Career.xlsx");
        std::filesystem::create_directory(m_scratch / "sheets");
        const std::string sheet = readFile(unpack(m_scratch / "career.xlsx", m_scratch / "sheets").at(0).path);
        VERIFY_CONTAINS(sheet, "=1+1 <b>&amp;%1 \"\"Jo\"\" ../x: Career");
        VERIFY_CONTAINS(sheet, "Data: imported tables.");
        VERIFY_CONTAINS(sheet, "1234");
    }

    void savesAChartAsPngAndAsSvg() {
        exportAs("Chart: Receiving yards", "Save as PNG", "chart");
        const QImage image((m_scratch / "chart.png").c_str());
        QVERIFY(image.width() > 1500 && !image.allGray());
        exportAs("Chart: Receiving yards", "Save as SVG", "chart");
        QXmlStreamReader svg(QByteArray::fromStdString(readFile(m_scratch / "chart.svg")));
        svg.readNextStartElement();
        const std::string text = svg.readElementText(QXmlStreamReader::IncludeChildElements).toStdString();
        QVERIFY(!svg.hasError());
        VERIFY_CONTAINS(text, std::string(awkward) + ": Receiving yards");
        VERIFY_CONTAINS(text, "1,234");
    }

    void aReportShowsANameAsItIs() {
        pick(*m_user, {"File", "Save as PDF"});
        answerFileDialog(*m_user, m_scratch / "card.pdf");
        const std::string text = textOfPdf(m_scratch / "card.pdf");
        VERIFY_CONTAINS(text, std::string("1 page: ") + awkward);
        QVERIFY(!text.contains("FICTIONAL"));
        m_user->click("Data");
        VERIFY_CONTAINS(errorOf([&] { pick(*m_user, {"File", "Save as PDF"}); }), "no menu offers");
    }

    void aFileThatCannotBeWrittenIsExplained() {
        exportAs("Table", "Save as CSV", "absent/t.csv");
        VERIFY_CONTAINS(m_user->text(), "t.csv: No such file or directory");
    }
};

HASHMARK_TEST(ExportTest)

} // namespace hashmark

#include "export_test.moc"
