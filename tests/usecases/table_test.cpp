#include "tests/support/fixtures.h"
#include "tests/support/testing.h"
#include "usecases/table_output.h"

#include <QJsonDocument>

#include <sstream>

namespace hashmark {

class TableOutputTest : public QObject {
    Q_OBJECT

    static Table sample() {
        using enum TableColumn::Type;
        Table table(
            {{"name", "Name"}, {"season", "Season", Serial}, {"yards", "Yards", Number}, {"chance", "Chance", Share}});
        table.add(R"x(=HYPERLINK("x","y"))x", 2020, -1234.5, 0.256);
        table.add("Zo\u00EB\x1B", std::optional<int>(), missing, 1);
        return table;
    }

    static std::string written(TableFormat format) {
        std::ostringstream text;
        writeTable(text, sample(), format);
        return text.str();
    }

private slots:
    void csvKeepsTextFromBecomingAFormula() {
        QCOMPARE(
            written(TableFormat::Csv),
            "name,season,yards,chance\n\"'=HYPERLINK(\"\"x\"\",\"\"y\"\")\",2020,-1234.5,0.256\nZo\u00EB\x1B,,,1\n");
    }

    void jsonHasNumbersAndNulls() {
        const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(written(TableFormat::Json)));
        QCOMPARE(json[0]["name"].toString(), "=HYPERLINK(\"x\",\"y\")");
        QCOMPARE(json[0]["yards"].toDouble(), -1234.5);
        QVERIFY(json[1]["yards"].isNull());
    }

    void alignsByCharactersAndDropsControlCodes() {
        QCOMPARE(written(TableFormat::Aligned), "name                 season   yards  chance\n"
                                                "=HYPERLINK(\"x\",\"y\")    2020  -1,234     26%\n"
                                                "Zo\u00EB                                    100%\n");
    }

    void namesAFileThatCannotBeWritten() {
        const Scratch scratch;
        VERIFY_CONTAINS(errorOf([&] { saveTable(scratch / "no/such.csv", sample()); }), "no/such.csv: No such file");
    }
};

HASHMARK_TEST(TableOutputTest)

} // namespace hashmark

#include "table_test.moc"
