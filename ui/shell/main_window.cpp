#include "ui/shell/main_window.h"

#include "ui/compare/compare_page.h"
#include "ui/data/data_page.h"
#include "ui/data/hints_dialog.h"
#include "ui/data/welcome_page.h"
#include "ui/explore/explore_page.h"
#include "ui/export/exporter.h"
#include "ui/lab/lab_page.h"
#include "ui/players/player_card_page.h"
#include "ui/players/players_page.h"
#include "ui/prospects/prospect_card_page.h"
#include "ui/prospects/prospects_page.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/menus.h"
#include "ui/shell/search_box.h"
#include "ui/turnovers/turnovers_page.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QToolButton>

namespace hashmark {
namespace {

enum Section : std::uint8_t {
    ExploreSection,
    PlayersSection,
    ProspectsSection,
    CompareSection,
    TurnoversSection,
    LabSection,
    DataSection
};

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

QToolButton* makeToolButton(const QString& icon, const QString& name, std::function<void()> onClick) {
    auto* button = new QToolButton;
    setThemedIcon(button, icon);
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QToolButton::clicked, button, std::move(onClick));
    return button;
}

std::vector<std::filesystem::path> droppedPaths(const QMimeData& data) {
    std::vector<std::filesystem::path> paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.emplace_back(url.toLocalFile().toStdString());
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : m_workspace(workspace), m_exporter(new Exporter(workspace, *this)),
      m_search(new SearchBox(workspace, [this](const Place& place) { m_navigator.go(place); })),
      m_welcome(new WelcomePage(workspace)), m_explore(new ExplorePage(workspace, m_navigator)),
      m_players(new PlayersPage(workspace, m_navigator)), m_card(new PlayerCardPage(workspace, m_navigator)),
      m_prospects(new ProspectsPage(workspace, m_navigator)),
      m_prospectCard(new ProspectCardPage(workspace, m_navigator)), m_compare(new ComparePage(workspace, m_navigator)),
      m_turnovers(new TurnoversPage(workspace, m_navigator)), m_lab(new LabPage(workspace, m_navigator)),
      m_dataPage(new DataPage(workspace)) {
    setWindowTitle("Hashmark");
    setWindowIcon(themedIcon("hashmark"));
    setAcceptDrops(true);
    resize(1280, 820);
    for (QWidget* page : std::initializer_list<QWidget*>{m_welcome, m_explore, m_players, m_card, m_prospects,
                                                         m_prospectCard, m_compare, m_turnovers, m_lab, m_dataPage}) {
        m_pages->addWidget(page);
    }
    QFrame* body = grouped(column({makeTopBar(), {m_pages, 1}}, 0));
    body->setMaximumWidth(1760); // On a very wide screen the eye would lose its row.
    QLayout* main =
        column({makeDemoNotice(), makeErrorNotice(), {row({Stretch(), {body, 10'000}, Stretch()}, 0), 1}}, 0);
    setCentralWidget(grouped(row({makeSidebar(), {main, 1}}, 0)));
    setStatusBar(new JobBar(workspace));
    addMenus(*this, workspace, *m_exporter, m_sections.buttons());
    m_pages->setFocus();

    connect(&m_navigator, &Navigator::moved, this, [this] {
        const QWidget* before = m_pages->currentWidget();
        showPlace();
        if (focusWidget() == nullptr || (m_pages->currentWidget() != before && !m_search->hasFocus())) {
            // So that the arrow and page keys scroll the page.
            QWidget* scroll = m_pages->currentWidget()->findChild<QScrollArea*>();
            (scroll != nullptr ? scroll : m_pages)->setFocus();
        }
    });
    connect(&workspace, &Workspace::dataChanged, this, &MainWindow::followData);
    connect(&workspace, &Workspace::importReported, this, [this] {
        // The Data page is where a refusal or a skipped row is explained.
        const std::vector<FileReport>& reports = m_workspace.lastImport();
        if (!reports.empty() && (reports.back().result == FileReport::Result::Refused ||
                                 (reports.back().skipped.count > 0 && !m_workspace.isDownloading()))) {
            m_navigator.go(DataPlace());
        }
    });
    new HintsDialog(workspace, this);
    m_unstyled.reset();
    // The inner layouts of a hidden page would keep the sizes that they found without the style.
    std::ranges::for_each(findChildren<QLayout*>(), &QLayout::invalidate);
    showPlace();
}

QWidget* MainWindow::makeSidebar() {
    QLabel* logo = makeLabel();
    logo->setPixmap(themedIcon("hashmark").pixmap(26, 26));
    QBoxLayout* brand = row({logo, makeLabel("brand", "Hashmark"), Stretch()}, 9);
    brand->setContentsMargins(7, 2, 0, 18);
    QBoxLayout* layout = column({brand}, 3);
    const auto addSection = [&](Section section, const QString& name, const Place& place) {
        QPushButton* button = makeButton(" " + name, "place", [this, place] { m_navigator.go(place); });
        setThemedIcon(button, name.toLower().replace(u' ', u'-'));
        button->setCheckable(true);
        m_sections.addButton(button, section);
        layout->addWidget(button);
    };
    addSection(ExploreSection, "Explore", ExplorePlace());
    addSection(PlayersSection, "Players", PlayersPlace());
    addSection(ProspectsSection, "Prospects", ProspectsPlace());
    addSection(CompareSection, "Compare", ComparePlace());
    addSection(TurnoversSection, "Turnovers", TurnoversPlace());
    addSection(LabSection, "Model Lab", LabPlace());
    addSection(DataSection, "Data", DataPlace());
    layout->addStretch();
    QFrame* sidebar = framed(layout, "sidebar", {12, 14, 12, 14});
    sidebar->setFixedWidth(172);
    return sidebar;
}

QLayout* MainWindow::makeTopBar() {
    QToolButton* back = makeToolButton("back", "Back", [this] { m_navigator.step(-1); });
    QToolButton* forward = makeToolButton("forward", "Forward", [this] { m_navigator.step(1); });
    const auto enable = [this, back, forward] {
        back->setEnabled(m_navigator.canStep(-1));
        forward->setEnabled(m_navigator.canStep(1));
    };
    enable();
    connect(&m_navigator, &Navigator::moved, this, enable);

    QPushButton* exports = makeButton(" Export", "segment", [] {});
    setThemedIcon(exports, "export");
    exports->setToolTip(
        plainToolTip("Copy or save any chart or table of this page. A right click on one does the same"));
    exports->setMenu(new QMenu(exports));
    m_exporter->listPageIn(*exports->menu());
    QToolButton* theme = makeToolButton("theme", "Light or dark", [] { Theme::instance().toggle(); });
    QLayout* bar = row({back, forward, m_search, Stretch(), exports, theme}, 6);
    bar->setContentsMargins(20, 12, 24, 8);
    return bar;
}

void MainWindow::beginSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

QWidget* MainWindow::makeDemoNotice() {
    QFrame* notice =
        framed(row({{makeParagraph("", "Demo league: every player, team and figure here is fictional."), 1},
                    makeButton("Leave the demo", "link", [this] { m_workspace.openOwnData(); })}),
               "notice", {28, 4, 24, 4});
    notice->hide();
    connect(&m_workspace, &Workspace::dataChanged, notice, [this, notice] {
        notice->setVisible(m_workspace.data()->isFictional());
        setWindowTitle(m_workspace.data()->isFictional() ? "Hashmark (fictional demo league)" : "Hashmark");
    });
    return notice;
}

QWidget* MainWindow::makeErrorNotice() {
    QLabel* message = makeParagraph();
    message->setAccessibleName("Error");
    message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QToolButton* dismiss = makeToolButton("close", "Dismiss", [message] { message->parentWidget()->hide(); });
    QFrame* notice = framed(row({{message, 1}, dismiss}), "error", {28, 4, 24, 4});
    notice->hide();
    connect(&m_workspace.jobs(), &Jobs::failed, notice, [message, notice](const QString& text) {
        message->setText(text);
        notice->show();
    });
    return notice;
}

void MainWindow::followData() {
    const Dataset& data = *m_workspace.data();
    m_navigator.forget([&](const Place& place) {
        const auto* card = std::get_if<CardPlace>(&place);
        const Player* player = card != nullptr ? data.league.findPerson(card->player) : nullptr;
        return card != nullptr &&
               (player == nullptr ||
                (card->through && !std::ranges::contains(pastViewpoints(data, *player), card->through)));
    });
    const bool hasOnlyPlays = data.league.players().empty() && data.hasPlays();
    const bool needsPlayers = std::holds_alternative<PlayersPlace>(m_navigator.current()) ||
                              std::holds_alternative<ExplorePlace>(m_navigator.current());
    m_navigator.go(hasOnlyPlays && needsPlayers ? TurnoversPlace() : m_navigator.current());
}

void MainWindow::showPlace() {
    const auto turnTo = [&]<class Page>(Section section, Page* page, const auto& place) {
        m_sections.button(section)->setChecked(true);
        if (!m_workspace.data() || (section <= PlayersSection && m_workspace.data()->league.players().empty())) {
            m_pages->setCurrentWidget(m_welcome);
            return;
        }
        if constexpr (requires { page->showPlace(place); }) {
            page->showPlace(place);
        }
        m_pages->setCurrentWidget(page);
    };
    std::visit(Overloaded{[&](const ExplorePlace& place) { turnTo(ExploreSection, m_explore, place); },
                          [&](const PlayersPlace& place) { turnTo(PlayersSection, m_players, place); },
                          [&](const CardPlace& place) { turnTo(PlayersSection, m_card, place); },
                          [&](const ProspectsPlace& place) { turnTo(ProspectsSection, m_prospects, place); },
                          [&](const ProspectPlace& place) { turnTo(ProspectsSection, m_prospectCard, place); },
                          [&](const ComparePlace& place) { turnTo(CompareSection, m_compare, place); },
                          [&](const TurnoversPlace& place) { turnTo(TurnoversSection, m_turnovers, place); },
                          [&](const LabPlace& place) { turnTo(LabSection, m_lab, place); },
                          [&](const DataPlace& place) { turnTo(DataSection, m_dataPage, place); }},
               m_navigator.current());
    // A new size climbs one layout in each turn of the event loop, and every turn would paint the page again.
    constexpr int deepestNesting = 6;
    for (int depth = 0; depth < deepestNesting; ++depth) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedPaths(*event->mimeData()).empty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_workspace.importFiles(droppedPaths(*event->mimeData()));
}

void MainWindow::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton) {
        m_navigator.step(event->button() == Qt::BackButton ? -1 : 1);
    }
}

} // namespace hashmark
