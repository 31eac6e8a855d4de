#include "ui/prospects/board_tab.h"

#include "football/text.h"
#include "ui/export/exporter.h"
#include "ui/prospects/scout_dialogs.h"
#include "ui/widgets/group_choice.h"

#include <QFileDialog>
#include <QScrollBar>

#include <ranges>
#include <set>

namespace hashmark {
namespace {

std::string chosenIn(const QComboBox* box) {
    return box->currentData().toString().toStdString();
}

bool isBlankColumn(const Table& table, std::size_t column) {
    for (std::size_t row = 0; row < table.rows(); ++row) {
        if (!table.isMissing(row, column)) {
            return false;
        }
    }
    return true;
}

} // namespace

BoardTab::BoardTab(Workspace& workspace, Navigator& navigator)
    : DeskView(workspace, navigator), m_class(makeComboBox("Class", [this] { filterChanged(); })),
      m_stage(makeStageBox()), m_status(makeComboBox("Status", [this] { filterChanged(); })),
      m_conference(makeComboBox("Conference", [this] { filterChanged(); })),
      m_schools(makeComboBox("Set of schools", [this] { filterChanged(); })),
      m_watchList(makeComboBox("Watch list", [this] { filterChanged(); })),
      m_group(makeGroupChoice([this] { filterChanged(); })),
      m_ownOrder(makeCheckBox("My order", [this] { filterChanged(); })) {
    m_text->setPlaceholderText("Name or school");
    m_text->setAccessibleName("Name or school");
    m_text->setClearButtonEnabled(true);
    m_text->setMaxLength(100);
    m_text->setMaximumWidth(190);
    connect(m_text, &QLineEdit::textChanged, this, &BoardTab::filterChanged);
    m_table->setSelectionMode(QAbstractItemView::MultiSelection);
    m_table->setLink(
        "name",
        [this](std::size_t row) {
            const ProspectPlace place{m_table->cell(row, "player_id")};
            m_table->selectRows([&, before = selected()](std::size_t other) {
                return other != row && std::ranges::contains(before, m_table->cell(other, "player_id"), &Anchor::id);
            });
            this->navigator().go(place);
        },
        [](std::size_t) {});
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &BoardTab::followSelection);

    QPushButton* schools = makeButton("Edit\u2026", "link", [this] { editSchools(); });
    schools->setAccessibleName("Edit sets of schools");
    QLayout* actions = makeActions();
    m_filters = grouped(row({m_stage, Stretch(), m_status, m_conference, m_watchList, m_schools, schools}, 8));
    for (QComboBox* box : {m_conference, m_watchList, m_schools}) {
        box->setMinimumWidth(100); // So that the row gives way, and never widens the window.
    }
    QSizePolicy keepsRoom = m_filters->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_filters->setSizePolicy(keepsRoom);
    m_class->hide();
    m_filters->hide();
    setContent(grouped(column({m_lead,
                               row({m_group, Stretch(), m_ownOrder, {m_text, 1}}),
                               {framed(column({m_table}), "panel", {8, 6, 4, 6}), 1},
                               actions,
                               m_accuracy},
                              8)),
               grouped(row({m_class, {m_filters, 1}}, 8)));
}

QLayout* BoardTab::makeActions() {
    const auto compare = [this] {
        const auto ids = selected() | std::views::transform(&Anchor::id) | std::ranges::to<std::vector>();
        // Several are a comparison of their own; one joins the last.
        for (const std::string& id : ids.size() > 1 ? std::vector(desk().compared()) : std::vector<std::string>()) {
            desk().stopComparing(id);
        }
        desk().compare(ids);
        navigator().go(ComparePlace());
    };
    const auto importSheet = [this] {
        const QString file = QFileDialog::getOpenFileName(this, "Import your sheet", {},
                                                          "Tables (*.csv *.tsv *.txt *.xlsx);;All files (*)");
        if (!file.isEmpty() && desk().notebook()) {
            previewSheet(workspace(), file.toStdString(), year(), this);
        }
    };
    m_forSelection = grouped(row({makeButton("Side by side", "primary", compare),
                                  makeWatchButton(workspace(), [this] { return selected(); }),
                                  makeButton("Move up", "", [this] { moveSelected(-1); }),
                                  makeButton("Move down", "", [this] { moveSelected(1); }),
                                  makeButton("Select none", "link", [this] { m_table->clearSelection(); })},
                                 6));
    m_hint->setMinimumHeight(36); // Room for the buttons that take its place, so that the table keeps still.
    m_forSelection->hide();       // Beside the hint it would widen the window.
    return row({m_hint, m_forSelection, Stretch(),
                makeButton("Add a prospect\u2026", "link", [this] { askForProspect(workspace(), year(), this); }),
                makeButton("Import your sheet\u2026", "link", importSheet),
                makeButton("Export with notes\u2026", "link",
                           [this] { window()->findChild<Exporter*>()->saveRows(*m_table, m_table->table(), false); })},
               6);
}

BoardFilter BoardTab::filter() const {
    return {desk().stage(),      chosenGroup(*m_group), chosenIn(m_status),           chosenIn(m_conference),
            chosenIn(m_schools), chosenIn(m_watchList), m_text->text().toStdString(), m_ownOrder->isChecked()};
}

std::vector<Anchor> BoardTab::selected() const {
    std::vector<Anchor> anchors;
    for (const std::size_t row : m_table->selectedRows()) {
        anchors.push_back({m_table->cell(row, "player_id"), m_table->cell(row, "name")});
    }
    return anchors;
}

bool BoardTab::draw(const Notebook& notebook) {
    std::vector<std::string> classes;
    std::ranges::transform(notebook.data().years(), std::back_inserter(classes),
                           [](int one) { return "Class of " + std::to_string(one); });
    offerChoices(*m_class, {}, classes);
    const std::shared_ptr<const DraftBoard> board = classes.empty() ? nullptr : desk().board(year());
    m_class->setVisible(!classes.empty());
    m_filters->setVisible(board != nullptr);
    if (!board) {
        return false;
    }
    listChoices(*board, notebook);
    Table table = emptyBoardTable();
    addBoard(table, *board, notebook, filter());
    const Stage stage = board->stageBy(desk().stage());
    m_lead->setText(qt(counted(table.rows(), "prospect") + ". " + describeBoard(*board, stage)));
    m_accuracy->setText(qt(describeAccuracy(*board, stage, filter().group)));
    showTable(std::move(table), *board);
    return true;
}

void BoardTab::listChoices(const DraftBoard& board, const Notebook& notebook) {
    offerStages(*m_stage, board);
    std::set<std::string> conferences;
    std::ranges::for_each(board.prospects, [&](const Prospect& prospect) { conferences.insert(prospect.conference); });
    conferences.erase("");
    offerChoices(*m_status, "Any status", {prospectStatuses.begin(), prospectStatuses.end()});
    offerChoices(*m_conference, "All conferences", {conferences.begin(), conferences.end()});
    offerChoices(*m_schools, "All schools", notebook.listNames(ListKind::Schools));
    offerChoices(*m_watchList, "Watched or not", notebook.listNames(ListKind::Watch));
    m_watchList->setVisible(m_watchList->count() > 1);
}

void BoardTab::showTable(Table table, const DraftBoard& board) {
    const bool isOver = board.hasDraft;
    std::vector<std::string> hidden{"class",
                                    "conference",
                                    "note",
                                    "lacks",
                                    isOver ? "status" : "pick",
                                    board.hindsight->hasModel() ? "college_av" : "",
                                    m_group->current() == 0 ? "group_rank" : "group"};
    for (std::size_t column = 0; column < table.columns().size() && table.rows() > 0; ++column) {
        hidden.push_back(isBlankColumn(table, column) ? table.columns()[column].key : "");
    }
    const std::vector<Anchor> before = selected();
    const int scrolled = m_table->verticalScrollBar()->value();
    m_table->hideColumns(hidden);
    m_table->setRemarks("school", "lacks");
    m_table->setTable(std::move(table));
    m_table->selectRows([&](std::size_t row) {
        return !before.empty() && std::ranges::contains(before, m_table->cell(row, "player_id"), &Anchor::id);
    });
    m_table->verticalScrollBar()->setValue(scrolled);
    followSelection();
}

void BoardTab::followSelection() {
    const bool isAny = m_table->selectionModel()->hasSelection();
    m_hint->hide();
    m_forSelection->setVisible(isAny);
    m_hint->setVisible(!isAny);
}

void BoardTab::filterChanged() {
    refresh();
    m_table->scrollToTop();
}

void BoardTab::editSchools() {
    if (desk().notebook()) {
        askForSchools(workspace(), m_schools->currentData().toString(), this, [this](const QString& name) {
            m_schools->setCurrentIndex(std::max(m_schools->findData(name), 0));
            filterChanged();
        });
    }
}

void BoardTab::moveSelected(int direction) {
    const std::vector<Anchor> anchors = selected();
    m_ownOrder->setChecked(true);
    desk().edit([anchors, direction, draftClass = year()](const Notebook& notebook, ScoutWork& work) {
        notebook.reorder(work, listKey(ListKind::Order, std::to_string(draftClass)), anchors, direction);
    });
    m_table->scrollTo(
        m_table->selectionModel()->selectedRows(static_cast<int>(*m_table->table().findColumn("name"))).value(0));
}

} // namespace hashmark
