#include "ui/widgets/table_model.h"

#include "football/stats.h"
#include "ui/widgets/controls.h"

#include <numeric>

namespace hashmark {

void TableModel::setTable(Table table, Table notes) {
    beginResetModel();
    m_table = std::move(table);
    m_notes = std::move(notes);
    arrange();
    endResetModel();
}

bool TableModel::isText(std::size_t column) const {
    return m_table.columns()[column].type == TableColumn::Type::Text;
}

void TableModel::cycleSort(int column) {
    const std::string& key = m_table.columns()[static_cast<std::size_t>(column)].key;
    const bool firstIsDescending = !isText(static_cast<std::size_t>(column));
    const bool isNew = key != m_sortKey;
    beginResetModel();
    m_sortKey = isNew || m_descending == firstIsDescending ? key : "";
    m_descending = isNew == firstIsDescending;
    arrange();
    endResetModel();
}

void TableModel::arrange() {
    m_order.resize(m_table.rows());
    std::ranges::iota(m_order, 0);
    const std::optional<std::size_t> column = m_table.findColumn(m_sortKey);
    if (!column) {
        return;
    }
    const auto known = std::ranges::stable_partition(m_order, [&](std::size_t row) {
                           return !m_table.isMissing(row, *column);
                       }).begin();
    const auto sortBy = [&](const auto& keyOf) {
        std::vector<decltype(keyOf(0))> keys(m_table.rows());
        for (std::size_t row = 0; row < keys.size(); ++row) {
            keys[row] = keyOf(row);
        }
        std::stable_sort(m_order.begin(), known, [&](std::size_t a, std::size_t b) {
            return m_descending ? keys[b] < keys[a] : keys[a] < keys[b];
        });
    };
    if (isText(*column)) {
        sortBy([&](std::size_t row) { return m_table.text(row, *column); });
    } else {
        sortBy([&](std::size_t row) { return m_table.number(row, *column); });
    }
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns().size());
}

QVariant TableModel::alignment(std::size_t column) const {
    return static_cast<int>(Qt::AlignVCenter |
                            (m_table.holdsFigures(column, hasNotes()) ? Qt::AlignRight : Qt::AlignLeft));
}

std::string TableModel::remarkOn(std::size_t row, std::size_t column) const {
    const auto remarks =
        m_table.columns()[column].key == m_remarks.first ? m_table.findColumn(m_remarks.second) : std::nullopt;
    return remarks && !m_table.isMissing(row, *remarks) ? " (" + m_table.readable(row, *remarks) + ")" : "";
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const std::size_t row = tableRow(index.row());
    const auto column = static_cast<std::size_t>(index.column());
    switch (role) {
    case Qt::DisplayRole:
        if (const auto stat =
                m_table.columns()[column].key == "stat" ? statFromKey(m_table.text(row, column)) : std::nullopt) {
            return capitalised(qt(info(*stat).noun));
        }
        return qt(m_table.readable(row, column) + remarkOn(row, column));
    case Qt::TextAlignmentRole:
        return alignment(column);
    case noteRole:
        return hasNotes() ? qt(m_notes.readable(row, column)) : QString();
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount()) {
        return {};
    }
    const TableColumn& about = m_table.columns()[static_cast<std::size_t>(section)];
    const QString arrow = m_descending ? " \u2193" : " \u2191";
    switch (role) {
    case Qt::DisplayRole:
        return qt(about.label) + (about.key == m_sortKey ? arrow : "");
    case Qt::ToolTipRole:
        return plainToolTip(qt(about.help));
    case Qt::TextAlignmentRole:
        return alignment(static_cast<std::size_t>(section));
    default:
        return {};
    }
}

} // namespace hashmark
