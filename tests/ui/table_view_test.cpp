#include "tests/support/testing.h"
#include "ui/widgets/table_view.h"

#include <QHeaderView>

namespace hashmark {

class TableViewTest : public QObject {
    Q_OBJECT

private slots:
    void aLongNameGivesWayOnlyALittle() {
        Table table({{"name", "Player"}, {"breakout", "Breakout", TableColumn::Type::Share}});
        table.add("Dorian Thompson-Robinson", 0.54);
        TableView view("Breakouts", TableView::Height::Scrolls);
        view.setLink("name", [](std::size_t) {});
        view.setTable(std::move(table));
        view.resize(120, 200);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        const int needed = view.horizontalHeader()->length();
        const int figures = view.columnWidth(1);
        QVERIFY(needed > 2 * view.viewport()->width());

        view.resize(needed - 20, 200);
        QTRY_COMPARE(view.horizontalHeader()->length(), view.viewport()->width());
        QCOMPARE(view.columnWidth(1), figures);
    }
};

HASHMARK_TEST(TableViewTest)

} // namespace hashmark

#include "table_view_test.moc"
