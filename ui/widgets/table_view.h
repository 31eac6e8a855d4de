#pragma once

#include "ui/widgets/table_model.h"

#include <QTableView>

namespace hashmark {

/// A table in the house style. Ids are kept out of sight.
class TableView : public QTableView {
public:
    enum class Height : std::uint8_t { Scrolls, FitsRows };

    TableView(const QString& accessibleName, Height height);

    void setTable(Table table, Table notes = {});
    /// Makes it as tall as its rows, but scroll past this many.
    void fitRowsUpTo(int rows) { m_mostRows = rows; }
    /// Besides the ids, and in place of any hidden before. It applies from the next table on.
    void hideColumns(std::vector<std::string> keys);
    /// Makes the column a link. A click on a row, or Enter, calls `open` with its row in `table()`; but a click beside
    /// the link calls `openRest`, if there is one.
    void setLink(std::string key, std::function<void(std::size_t)> open,
                 std::function<void(std::size_t)> openRest = {});

    /// Shows the cells of one column, which should be hidden, after those of another.
    void setRemarks(std::string key, std::string remarksKey) {
        m_model.setRemarks(std::move(key), std::move(remarksKey));
    }

    /// Rows of `table()`, in the order shown.
    [[nodiscard]] std::vector<std::size_t> selectedRows() const;
    void selectRows(const std::function<bool(std::size_t)>& isSelected);

    [[nodiscard]] const Table& table() const { return m_model.table(); }
    /// A cell of `table()`, by its column's key.
    [[nodiscard]] std::string cell(std::size_t row, std::string_view key) const;
    [[nodiscard]] double number(std::size_t row, std::string_view key) const;
    /// What the user sees, in his order and with his columns. A cell's second line follows it in brackets.
    [[nodiscard]] Table shownTable(bool onlySelected = false) const;
    /// A switch for each column. The choice is remembered under the table's name.
    void addColumnChoices(QMenu& menu);
    [[nodiscard]] bool isLink(int column) const;
    [[nodiscard]] int hoveredRow() const { return m_hoveredRow; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    [[nodiscard]] QString cellHelp(const QModelIndex& index) const;
    [[nodiscard]] QString columnsSetting() const;
    void measureColumns();
    void fitColumns();
    void open(const QModelIndex& index);

    TableModel m_model;
    /// Zero if its height is the layout's business.
    int m_mostRows;
    std::vector<std::string> m_hidden{"player_id", "pfr_id"};
    /// The keys of the columns that the user switched off.
    QStringList m_declined;
    std::string m_linkKey;
    std::function<void(std::size_t)> m_open;
    std::function<void(std::size_t)> m_openRest;
    /// What each column needs; zero if it is hidden.
    std::vector<int> m_widths;
    int m_hoveredRow = -1;
};

} // namespace hashmark
