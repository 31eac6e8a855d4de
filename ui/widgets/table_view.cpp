#include "ui/widgets/table_view.h"

#include "football/franchise.h"
#include "football/group.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QSettings>
#include <QStyledItemDelegate>
#include <QToolTip>

#include <numeric>

namespace hashmark {
namespace {

constexpr int cellPadding = 10;
constexpr int widestColumn = 560;
constexpr std::size_t rowsToMeasure = 300;

class CellPainter : public QStyledItemDelegate {
public:
    explicit CellPainter(TableView& view) : QStyledItemDelegate(&view), m_view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, colours().selected);
        } else if (index.row() == m_view.hoveredRow()) {
            painter->fillRect(option.rect, colours().hover);
        }
        painter->fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()), colours().line);

        const int alignment = index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine;
        const auto write = [&](const QRect& box, const QString& text, const QFont& font, const QColor& colour) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(box, alignment, painter->fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
        };
        const QRect box = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
        const QString note = index.data(TableModel::noteRole).toString();
        const bool isLink = m_view.isLink(index.column());
        write(note.isEmpty() ? box : box.translated(0, -8), index.data().toString(),
              uiFont(13, isLink ? QFont::Medium : QFont::Normal), isLink ? colours().accent : colours().ink);
        if (!note.isEmpty()) {
            write(box.translated(0, 9), note, uiFont(11), colours().muted);
        }
    }

private:
    const TableView& m_view;
};

} // namespace

TableView::TableView(const QString& accessibleName, Height height)
    : m_mostRows(height == Height::FitsRows ? std::numeric_limits<int>::max() : 0) {
    setAccessibleName(accessibleName);
    m_declined = QSettings().value(columnsSetting()).toStringList();
    setModel(&m_model);
    setItemDelegate(new CellPainter(*this));
    setShowGrid(false);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setHighlightSections(false);
    if (height == Height::FitsRows) {
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        if (!m_model.hasNotes()) {
            m_model.cycleSort(column);
            measureColumns();
            scrollToTop();
        }
    });
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        // With Ctrl or Shift a click only selects.
        if (!QGuiApplication::keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)) {
            open(index);
        }
    });
}

void TableView::setTable(Table table, Table notes) {
    m_model.setTable(std::move(table), std::move(notes));
    verticalHeader()->setDefaultSectionSize(m_model.hasNotes() ? 46 : 32);
    measureColumns();
}

void TableView::hideColumns(std::vector<std::string> keys) {
    m_hidden = std::move(keys);
    m_hidden.insert(m_hidden.end(), {"player_id", "pfr_id"});
}

void TableView::setLink(std::string key, std::function<void(std::size_t)> open,
                        std::function<void(std::size_t)> openRest) {
    m_openRest = openRest ? std::move(openRest) : open;
    m_linkKey = std::move(key);
    m_open = std::move(open);
    viewport()->setCursor(Qt::PointingHandCursor);
}

std::vector<std::size_t> TableView::selectedRows() const {
    std::vector<std::size_t> rows;
    for (int row = 0; row < m_model.rowCount() && selectionModel()->hasSelection(); ++row) {
        if (selectionModel()->rowIntersectsSelection(row)) {
            rows.push_back(m_model.tableRow(row));
        }
    }
    return rows;
}

void TableView::selectRows(const std::function<bool(std::size_t)>& isSelected) {
    QItemSelection rows;
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (isSelected(m_model.tableRow(row))) {
            rows.select(m_model.index(row, 0), m_model.index(row, 0));
        }
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

std::string TableView::cell(std::size_t row, std::string_view key) const {
    return table().plain(row, table().findColumn(key).value());
}

double TableView::number(std::size_t row, std::string_view key) const {
    return table().number(row, table().findColumn(key).value());
}

Table TableView::shownTable(bool onlySelected) const {
    std::vector<std::size_t> shown;
    std::vector<TableColumn> columns;
    for (std::size_t column = 0; column < m_widths.size(); ++column) {
        if (m_widths[column] > 0) {
            shown.push_back(column);
            columns.push_back(table().columns()[column]);
        }
    }
    Table result(std::move(columns));
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (onlySelected && !selectionModel()->rowIntersectsSelection(row)) {
            continue;
        }
        for (const std::size_t column : shown) {
            const QModelIndex index = m_model.index(row, static_cast<int>(column));
            const QString note = index.data(TableModel::noteRole).toString();
            if (table().columns()[column].type == TableColumn::Type::Text) {
                result.add((index.data().toString() + (note.isEmpty() ? "" : " (" + note + ")")).toStdString());
            } else {
                result.add(table().number(m_model.tableRow(row), column));
            }
        }
    }
    return result;
}

QString TableView::columnsSetting() const {
    return "hiddenColumns/" + accessibleName();
}

void TableView::addColumnChoices(QMenu& menu) {
    menu.setToolTipsVisible(true);
    for (const TableColumn& about : table().columns()) {
        if (std::ranges::contains(m_hidden, about.key)) {
            continue;
        }
        QAction* action = menu.addAction(plainMenuText(qt(about.label)), this, [this, key = qt(about.key)] {
            if (m_declined.removeAll(key) == 0) {
                m_declined << key;
            }
            QSettings().setValue(columnsSetting(), m_declined);
            measureColumns();
        });
        action->setToolTip(plainToolTip(qt(about.help.empty() ? about.label : about.help)));
        action->setCheckable(true);
        action->setChecked(!m_declined.contains(qt(about.key)));
        // The first says which row is which.
        action->setEnabled(menu.actions().size() > 1 || !action->isChecked());
    }
}

QString TableView::cellHelp(const QModelIndex& index) const {
    QString text = index.data().toString();
    if (text.isEmpty() || fontMetrics().horizontalAdvance(text) > columnWidth(index.column()) - 2 * cellPadding) {
        return text;
    }
    const std::string& key = table().columns()[static_cast<std::size_t>(index.column())].key;
    if (const std::optional<Group> group = groupFromCode(text.toStdString()); group && key == "group") {
        return qt(info(*group).name);
    }
    const Franchise* franchise = findFranchise(text.toStdString());
    return franchise != nullptr && (key == "team" || key == "offence") ? qt(franchise->name) : QString();
}

bool TableView::isLink(int column) const {
    return table().columns()[static_cast<std::size_t>(column)].key == m_linkKey;
}

void TableView::open(const QModelIndex& index) {
    if (m_open && index.isValid()) {
        (isLink(index.column()) ? m_open : m_openRest)(m_model.tableRow(index.row()));
    }
}

void TableView::measureColumns() {
    const QFontMetrics cellMetrics(uiFont(13, QFont::Medium));
    const QFontMetrics noteMetrics(uiFont(11));
    const QFontMetrics headerMetrics(uiFont(12, QFont::DemiBold));
    m_widths.assign(table().columns().size(), 0);
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const auto index = static_cast<std::size_t>(column);
        const std::string& key = table().columns()[index].key;
        const bool hidden = std::ranges::contains(m_hidden, key) || m_declined.contains(qt(key));
        setColumnHidden(column, hidden);
        if (hidden) {
            continue;
        }
        // Measuring text is slow, so only the longest of the first rows is.
        std::array<QString, 2> longest;
        for (int row = 0; row < static_cast<int>(std::min(table().rows(), rowsToMeasure)); ++row) {
            for (const int role : {int{Qt::DisplayRole}, TableModel::noteRole}) {
                const QString text = m_model.index(row, column).data(role).toString();
                QString& kept = longest[role == Qt::DisplayRole ? 0 : 1];
                kept = text.size() > kept.size() ? text : kept;
            }
        }
        const int text = std::max(cellMetrics.horizontalAdvance(longest[0]), noteMetrics.horizontalAdvance(longest[1]));
        const int header =
            headerMetrics.horizontalAdvance(m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        m_widths[index] = std::min(std::max(text + text / 10, header) + 2 * cellPadding + 2, widestColumn);
    }
    fitColumns();
}

void TableView::fitColumns() {
    std::vector<int> widths = m_widths;
    int needed = std::reduce(widths.begin(), widths.end());
    // A long name gives way a little, so that the last column is not cut.
    if (const std::optional<std::size_t> link = table().findColumn(m_linkKey); link && *link < widths.size()) {
        if (const int lack = needed - viewport()->width(); lack > 0 && lack <= widths[*link] / 4) {
            widths[*link] -= lack;
            needed -= lack;
        }
    }
    int spare = std::max(viewport()->width() - needed, 0);
    auto sharers = static_cast<int>(std::ranges::count_if(widths, [](int width) { return width > 0; }));
    for (int column = 0; column < std::ssize(widths); ++column) {
        if (const int width = widths[static_cast<std::size_t>(column)]; width > 0) {
            const int share = spare / sharers--;
            spare -= share;
            setColumnWidth(column, width + share);
        }
    }
    if (m_mostRows > 0) {
        const int bar = needed > viewport()->width() ? horizontalScrollBar()->sizeHint().height() : 0;
        setFixedHeight(horizontalHeader()->sizeHint().height() + bar +
                       std::min(m_model.rowCount(), m_mostRows) * verticalHeader()->defaultSectionSize());
    }
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // The keyboard moves by rows, so Enter follows the row's link.
        open(currentIndex().siblingAtColumn(static_cast<int>(table().findColumn(m_linkKey).value_or(0))));
    } else {
        QTableView::keyPressEvent(event);
    }
}

bool TableView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        const int row = event->type() == QEvent::Leave ? -1 : rowAt(static_cast<QMouseEvent*>(event)->pos().y());
        if (std::exchange(m_hoveredRow, row) != row) {
            viewport()->update();
        }
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(cellHelp(indexAt(help->pos()))), this);
        return true;
    }
    return QTableView::viewportEvent(event);
}

} // namespace hashmark
