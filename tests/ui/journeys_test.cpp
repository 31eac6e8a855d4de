#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/menu_driver.h"
#include "ui/charts/plot_view.h"
#include "ui/players/comparable_row.h"
#include "ui/shell/window_memory.h"
#include "ui/theme/theme.h"
#include "ui/widgets/table_view.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBrowser>

namespace hashmark {

class JourneysTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::optional<WindowDriver> m_user;

    void openWindow(const std::string& database = "demo.db") {
        m_user.emplace(m_scratch / database, m_scratch / "demo.db");
        restoreWindow(m_user->window, m_user->workspace, m_scratch / database);
        m_user->settle();
    }

    [[nodiscard]] const Place& place() { return m_user->window.navigator().current(); }
    const Plot& plot(const QString& name) { return m_user->find<PlotView>(name).plot(); }

private slots:
    void initTestCase() {
        // So that the print dialog looks for no real print server.
        qputenv("CUPS_SERVER", (m_scratch / "no-printers").c_str());
        saveDemo(m_scratch / "demo.db", simulateDemoLeague(collegeDemo).tables);
        openWindow();
    }

    void theFirstScreenLeadsToCardsByKeyboardAlone() {
        QTRY_VERIFY(m_user->text().contains("should lead the quarterbacks"));
        m_user->click("RB");
        VERIFY_CONTAINS(m_user->text(), "The usual peak for running backs is 2");
        QCOMPARE(plot("Leaders").marks.size(), 10U);
        const auto& breakouts = m_user->find<TableView>("Likely breakouts");
        QVERIFY(breakouts.cell(0, "group") == "RB" &&
                breakouts.number(0, "breakout") > breakouts.number(9, "breakout"));
        const auto [code, team] = *m_user->workspace.data()->teams().rbegin();
        m_user->choose("Roster of", QString::fromStdString(team));
        QCOMPARE(m_user->find<TableView>("Roster").cell(0, "team"), code);

        const std::string last =
            std::ranges::min(plot("Leaders").marks, {}, [](const Plot::Mark& mark) { return mark.at.x(); })
                .description.section(u',', 0, 0)
                .toStdString();
        auto& chart = m_user->find<PlotView>("Leaders");
        QTest::keyClick(&chart, Qt::Key_Right);
        QTest::keyClick(&chart, Qt::Key_Return);
        QCOMPARE(m_user->workspace.data()->league.bioOf(std::get<CardPlace>(place()).player).name, last);
    }

    void aFanFindsAPlayerFollowsAComparableGoesBackAndCopiesTheChart() {
        const std::vector<const Player*> everyone = m_user->workspace.data()->index.matching("");
        const Player& player =
            **std::ranges::find_if(everyone, [](const Player* p) { return p->find(2024) != nullptr; });
        press(*m_user, QKeySequence::Find);
        QWidget* search = QApplication::focusWidget();
        QTest::keyClicks(search,
                         QString::fromStdString(player.bio.name).replace(std::ssize(player.bio.name) - 3, 1, "x"));
        QCoreApplication::processEvents(); // With no display, the suggestions take the focus late.
        QTest::keyClick(search, Qt::Key_Return);
        QVERIFY(place() == Place(CardPlace{player.id()}));
        VERIFY_CONTAINS(m_user->text(), "Eight times in ten");

        const QList<QAbstractButton*> buttons = m_user->window.findChildren<QAbstractButton*>();
        QAbstractButton* comparable = *std::ranges::find_if(
            buttons, [](QAbstractButton* button) { return dynamic_cast<ComparableRow*>(button) != nullptr; });
        QTest::mouseClick(comparable, Qt::LeftButton);
        QVERIFY(std::get<CardPlace>(place()).player != player.id());
        press(*m_user, QKeySequence::Back);
        QVERIFY(place() == Place(CardPlace{player.id()}));

        press(*m_user, QKeySequence::Copy);
        QVERIFY(QApplication::clipboard()->image().width() > 1500);
        press(*m_user, QKeySequence::Save);
        QCOMPARE(answerFileDialog(*m_user, m_scratch / "card"), player.bio.name + " (fictional).pdf");
        VERIFY_CONTAINS(textOfPdf(m_scratch / "card.pdf"), "1 page: " + player.bio.name);
    }

    void aScoutComparesThreeReceiversWritesANoteAndSavesThePdf() {
        m_user->click("Prospects");
        m_user->settle();
        m_user->click("WR");
        auto& board = m_user->find<TableView>("Board");
        std::vector<std::string> report{"report",   "prospects",          "--db", m_scratch / "demo.db",
                                        "--output", m_scratch / "cli.pdf"};
        for (int row = 0; row < 3; ++row) {
            QTest::mouseClick(board.viewport(), Qt::LeftButton, {},
                              {board.viewport()->width() - 9, board.rowViewportPosition(row) + 9});
            report.push_back(board.cell(static_cast<std::size_t>(row), "player_id"));
        }
        const std::string second = board.cell(1, "name");
        m_user->click("Side by side");
        m_user->click(QString::fromStdString(second));
        const std::string note = "=Soft <b>hands</b> & \"quick\" feet";
        QTest::keyClicks(&m_user->find<QPlainTextEdit>("Note"), note.c_str());
        pick(*m_user, {"Edit", "Undo"});
        QCOMPARE(m_user->find<QPlainTextEdit>("Note").toPlainText(), "");
        pick(*m_user, {"Edit", "Redo"});
        m_user->click("Back");
        pick(*m_user->find<QPushButton>("One-page report").menu(), {"Save"});
        answerFileDialog(*m_user, m_scratch / "three.pdf");
        const std::string text = textOfPdf(m_scratch / "three.pdf");
        for (const std::string& piece : {std::string("1 page: Side by side"), second, note, std::string("FICTIONAL")}) {
            VERIFY_CONTAINS(text, piece);
        }
        QCOMPARE(runCommand(report).exitCode, 0);
        QCOMPARE(textOfPdf(m_scratch / "cli.pdf"), text);
    }

    void aCoachOpensTheRiskiestPlaysAndPrintsTheReport() {
        Theme::instance().apply(true);
        m_user->click("Turnovers");
        m_user->settle();
        m_user->click("Matchup");
        m_user->choose("Team", m_user->find<QComboBox>("Team").itemText(3));
        const QString opponent = m_user->find<QComboBox>("Opponent").itemText(7);
        m_user->choose("Opponent", opponent);
        m_user->click("Their riskiest plays");
        m_user->settle();
        VERIFY_CONTAINS(m_user->text(), opponent.toStdString() + ": passes");
        QVERIFY(m_user->find<TableView>("Plays").table().rows() > 0);
        m_user->click("Close");

        pick(*m_user->find<QPushButton>("One-page report").menu(), {"Print"});
        QWidget* dialog = QApplication::activeModalWidget();
        QVERIFY(dialog != nullptr);
        dialog->findChild<QLineEdit*>("filename")->setText((m_scratch / "printed.pdf").c_str());
        qobject_cast<QDialog*>(dialog)->accept();
        const std::string text = textOfPdf(m_scratch / "printed.pdf");
        VERIFY_CONTAINS(text, "1 page: " + opponent.toStdString() + ": turnover report");
        VERIFY_CONTAINS(text, "FICTIONAL");
        const QImage page = pictureOfPdf(m_scratch / "printed.pdf");
        QVERIFY(page.allGray() && page.scaled(1, 1, {}, Qt::SmoothTransformation).pixelColor(0, 0).lightness() > 220);
        Theme::instance().apply(false);
    }

    void aChangeOfFantasyLeagueCanBeUndone() {
        press(*m_user, QKeySequence("Ctrl+2"));
        m_user->click("Fantasy");
        m_user->click("Your league\u2026");
        m_user->click("PPR");
        m_user->click("Save");
        m_user->settle();
        QCOMPARE(m_user->workspace.data()->fantasy.scoring, "ppr");
        press(*m_user, QKeySequence::Undo);
        m_user->settle();
        QCOMPARE(m_user->workspace.data()->fantasy.scoring, "half");
        pick(*m_user, {"Edit", "Redo"});
        m_user->settle();
        QCOMPARE(m_user->workspace.data()->fantasy.scoring, "ppr");
    }

    void everyControlHasANameAndCanBeReachedByTab() {
        for (QAction* page : m_user->window.menuBar()->actions().at(2)->menu()->actions()) {
            if (page->isSeparator()) {
                break;
            }
            page->trigger();
            m_user->settle();
            for (QWidget* widget : m_user->window.centralWidget()->findChildren<QWidget*>()) {
                const bool isButton = qobject_cast<QPushButton*>(widget) != nullptr;
                const bool isControl = isButton || widget->inherits("QComboBox") || widget->inherits("QLineEdit") ||
                                       widget->inherits("QTableView") || dynamic_cast<PlotView*>(widget) != nullptr;
                if (isControl && widget->isVisible() && !widget->parentWidget()->inherits("QAbstractSpinBox")) {
                    QVERIFY2(!widget->accessibleName().isEmpty() ||
                                 (isButton && !widget->property("text").toString().isEmpty()),
                             widget->metaObject()->className());
                    // Tab stops once in a row of choices, and the arrows move within it.
                    QVERIFY2((widget->focusPolicy() & Qt::TabFocus) != 0 || widget->property("checkable").toBool(),
                             qPrintable(widget->accessibleName()));
                }
            }
            const QSize least = m_user->window.minimumSizeHint();
            QCOMPARE(least.expandedTo({1280, 680}), QSize(1280, 680));
        }
    }

    void helpShowsTheManualAndFollowsItsLinks() {
        press(*m_user, QKeySequence::HelpContents);
        auto& manual = m_user->find<QTextBrowser>("Manual");
        QVERIFY(manual.toPlainText().startsWith("Guide"));
        emit manual.anchorClicked(QUrl("architecture.md#adding-to-it"));
        QVERIFY(manual.toPlainText().startsWith("Architecture") && manual.verticalScrollBar()->value() > 0);
        manual.window()->close();
    }

    void theWindowComesBackAsItWasLeft() {
        m_user->click("Model Lab");
        m_user->click("Runs");
        m_user->window.showMaximized();
        m_user->window.close();
        openWindow();
        QVERIFY(place() == Place(LabPlace{LabPlace::Runs}));
        QVERIFY(m_user->window.isMaximized());
        openWindow("other.db");
        QVERIFY(place() == Place(ExplorePlace()));
        pick(*m_user, {"File", "Open recent", (m_scratch / "demo.db").c_str()});
        m_user->settle();
        VERIFY_CONTAINS(m_user->text(), "The 2025 season");
    }

    void aFileThatIsNoDatabaseLeavesTheOpenOne() {
        press(*m_user, QKeySequence::Open);
        answerFileDialog(*m_user, m_scratch.write("letter.db", "Dear reader, this is no database at all."));
        VERIFY_CONTAINS(m_user->text(), "not a Hashmark database");
        QVERIFY(m_user->workspace.data()->isFictional());
    }
};

HASHMARK_TEST(JourneysTest)

} // namespace hashmark

#include "journeys_test.moc"
