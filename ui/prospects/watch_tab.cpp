#include "ui/prospects/watch_tab.h"

#include "ui/prospects/scout_dialogs.h"

namespace hashmark {

WatchTab::WatchTab(Workspace& workspace, Navigator& navigator)
    : DeskView(workspace, navigator), m_list(makeComboBox("Watch list", [this] { refresh(); })),
      m_remove(makeButton("Remove from the list", "", [this] { removeSelected(); })) {
    m_none->setAlignment(Qt::AlignCenter);
    m_table->hideColumns({"prospect_id"});
    m_table->setSelectionMode(QAbstractItemView::MultiSelection);
    m_table->setLink("name", [this](std::size_t row) { open(row); }, [](std::size_t) {});
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_remove->setEnabled(m_table->selectionModel()->hasSelection()); });
    QPushButton* paste = makeButton("Paste names\u2026", "primary", [this] {
        askForNames(this->workspace(), m_list->currentText(), this, [this](const QString& name) {
            m_list->setCurrentIndex(std::max(m_list->findData(name), 0));
            refresh();
        });
    });
    setContent(grouped(column({row({m_list, Stretch(), m_remove, paste}),
                               {framed(column({{m_table, 1}, {m_none, 1}}), "panel", {8, 6, 4, 6}), 1}})));
}

std::string WatchTab::key() const {
    return listKey(ListKind::Watch, m_list->currentText().toStdString());
}

bool WatchTab::draw(const Notebook& notebook) {
    offerChoices(*m_list, {}, notebook.listNames(ListKind::Watch));
    m_table->setTable(watchListTable(notebook, key()));
    m_remove->setEnabled(false);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_list, m_remove, m_table}) {
        widget->setVisible(m_list->count() > 0);
    }
    m_none->setVisible(m_list->count() == 0);
    return true;
}

void WatchTab::open(std::size_t row) {
    if (const std::string player = m_table->cell(row, "player_id"); !player.empty()) {
        navigator().go(CardPlace{player});
    } else if (const std::string prospect = m_table->cell(row, "prospect_id"); !prospect.empty()) {
        navigator().go(ProspectPlace{prospect});
    }
}

void WatchTab::removeSelected() {
    desk().edit([list = key(), rows = m_table->selectedRows()](const Notebook& notebook, ScoutWork& work) {
        for (const std::size_t row : rows) {
            notebook.strike(work, list, notebook.list(list)[row]);
        }
    });
}

} // namespace hashmark
