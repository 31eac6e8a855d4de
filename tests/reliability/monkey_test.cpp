#include "tests/support/fixtures.h"
#include "tests/support/loopback_server.h"
#include "tests/support/nflverse_files.h"
#include "tests/support/window_driver.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDesktopServices>
#include <QRegularExpression>
#include <QTextDocument>
#include <QTimer>

namespace hashmark {

/// Clicks and types at random, never waiting for a job: 10,000 actions in all under `./run soak`.
class MonkeyTest : public QObject {
    Q_OBJECT

    static constexpr const char* markup = "=<img src=x>\"';--";

    Random m_random{1};
    QStringList m_faults;

    template <class List>
    auto pick(const List& list) {
        return list[static_cast<qsizetype>(m_random.below(static_cast<std::size_t>(list.size())))];
    }

    static QList<QWidget*> controlsIn(const QWidget& window) {
        QList<QWidget*> controls = window.findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            const auto isA = [&](const char* type) { return widget->inherits(type); };
            return !widget->isVisible() || !widget->isEnabled() ||
                   std::ranges::none_of(std::array{"QAbstractButton", "QComboBox", "QLineEdit", "QAbstractItemView",
                                                   "QGraphicsView", "QTextEdit", "QPlainTextEdit"},
                                        isA);
        });
        return controls;
    }

    void use(QWidget* widget) {
        if (auto* button = qobject_cast<QAbstractButton*>(widget)) {
            button->click();
        } else if (auto* box = qobject_cast<QComboBox*>(widget)) {
            box->setCurrentIndex(static_cast<int>(m_random.below(static_cast<std::size_t>(std::max(box->count(), 1)))));
            if (box->currentIndex() >= 0) {
                emit box->activated(box->currentIndex());
            }
        } else if (widget->inherits("QAbstractItemView") || widget->inherits("QGraphicsView")) {
            QWidget* view = qobject_cast<QAbstractScrollArea*>(widget)->viewport();
            const QPointF place(m_random.uniform() * view->width(), m_random.uniform() * view->height());
            QTest::mouseClick(view, Qt::LeftButton, {}, place.toPoint());
        } else {
            const QPointer<QWidget> field = widget;
            QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
            for (const QChar key : pick(QStringList{"\b", "a\r", "j\r", "2\r", "0", "-1", "1e99\r", "6-2\r", markup})) {
                if (!field.isNull()) {
                    QTest::keyClick(field, key.toLatin1());
                }
            }
        }
    }

    void act(WindowDriver& driver) {
        QWidget* top = QApplication::activePopupWidget();
        top = top != nullptr ? top : QApplication::activeModalWidget();
        const QList<QWidget*> controls = controlsIn(top != nullptr ? *top : driver.window);
        if (top != nullptr && (controls.isEmpty() || top->inherits("QFileDialog") || m_random.chance(0.15))) {
            top->close();
        } else if (const std::vector<const Player*> players = driver.workspace.data()->index.matching("");
                   top == nullptr && !players.empty() && m_random.chance(0.03)) {
            driver.window.navigator().go(CardPlace{players[m_random.below(players.size())]->id()});
        } else {
            use(pick(controls));
        }
    }

    void inspect() {
        static const QRegularExpression nonsense(R"(\b(nan|inf)\b|std::|::at|_M_|bad_|bad optional)");
        const auto isLive = [](const QString& text) { return Qt::mightBeRichText(text) && text.contains("<img"); };
        for (const QWidget* widget : QApplication::allWidgets()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            const QString text = label != nullptr && label->isVisible() ? label->text() : "";
            if (isLive(widget->toolTip()) || text.contains(nonsense) ||
                (isLive(text) && label->textFormat() != Qt::PlainText)) {
                m_faults << text + widget->toolTip();
            }
        }
    }

    void runWild(const Scratch& scratch, int actions) {
        LoopbackServer server;
        server.files = nflverse::release();
        saveSmallDemo(scratch / "demo.db");
        WindowDriver driver(scratch / "own.db", scratch / "demo.db");
        using namespace std::chrono;
        driver.workspace.downloadRequest() = {2023y / November / 7, 2023, 2023, server.url(), {1, 1ms, 300ms}};
        // Each action plans the next before it begins, so that the monkey goes on inside a dialog's own event loop.
        int left = actions;
        int unfinished = 0;
        std::function<void()> next = [&] {
            if (left <= 0 && unfinished == 0) {
                return;
            }
            --left;
            QTimer::singleShot(1, &driver.window, next);
            ++unfinished;
            act(driver);
            --unfinished;
            inspect();
        };
        QTimer::singleShot(0, &driver.window, next);
        while (left > 0) {
            QTest::qWait(20);
        }
        m_faults.removeDuplicates();
        QCOMPARE(std::exchange(m_faults, {}).join(u'\n'), "");
    }

public slots:
    void ignoreLink(const QUrl&) {}

private slots:
    void initTestCase() { QDesktopServices::setUrlHandler("https", this, "ignoreLink"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("https"); }

    void onAnEmptyDatabase() { runWild(Scratch(), rounds(2000)); }

    void onATinyDatabaseWithMarkupForNames() {
        const Scratch scratch;
        QString csv = QString::fromStdString(seasonsCsv("Own", 90));
        csv.replace(",Own No", ",=<img src=x>' No");
        importFiles(scratch / "own.db", std::array{scratch.write("<img src=x>.csv", csv.toStdString())},
                    [](const FileReport&) {});
        runWild(scratch, rounds(3000));
    }

    void onAFullDatabase() {
        const Scratch scratch;
        saveSmallDemo(scratch / "own.db");
        runWild(scratch, rounds(5000));
    }
};

HASHMARK_TEST(MonkeyTest)

} // namespace hashmark

#include "monkey_test.moc"
