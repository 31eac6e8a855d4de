#pragma once

#include "usecases/table.h"

#include <QAbstractTableModel>

namespace hashmark {

/// Shows a use case's table, in its own order or sorted by a column. Missing cells always sort last.
class TableModel : public QAbstractTableModel {
public:
    /// A cell's second line.
    static constexpr int noteRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// `notes`, unless empty, has the same shape and holds second lines. The sort stays if its column does.
    void setTable(Table table, Table notes = {});
    void setRemarks(std::string key, std::string remarksKey) { m_remarks = {std::move(key), std::move(remarksKey)}; }
    [[nodiscard]] const Table& table() const { return m_table; }
    [[nodiscard]] bool hasNotes() const { return m_notes.rows() > 0; }
    [[nodiscard]] std::size_t tableRow(int shownRow) const { return m_order[static_cast<std::size_t>(shownRow)]; }
    /// Sorts by the column: the largest numbers or the first names on top, then the reverse, then not at all.
    void cycleSort(int column);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] bool isText(std::size_t column) const;
    [[nodiscard]] QVariant alignment(std::size_t column) const;
    [[nodiscard]] std::string remarkOn(std::size_t row, std::size_t column) const;
    void arrange();

    Table m_table;
    Table m_notes;
    std::vector<std::size_t> m_order;
    std::pair<std::string, std::string> m_remarks;
    std::string m_sortKey;
    bool m_descending = false;
};

} // namespace hashmark
