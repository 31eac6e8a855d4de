#pragma once

#include <cstdint>
#include <deque>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hashmark {

struct TableColumn {
    enum class Type : std::uint8_t {
        Text,
        /// A season or an id: a whole number that is never grouped in thousands.
        Serial,
        Number,
        /// From 0 to 1, which people see as a percentage.
        Share,
    };

    /// For programs, and for people.
    std::string key;
    std::string label;
    Type type = Type::Text;
    /// The decimals that people see. Programs get more.
    int decimals = 0;
    std::string help = {};
};

/// A use case's answer in rows and typed columns, for the command line, the views and the exports alike.
class Table {
public:
    Table() = default;
    explicit Table(std::vector<TableColumn> columns) : m_columns(std::move(columns)) {}

    /// Appends cells, left to right and row by row. NaN, an empty optional and empty text are missing.
    template <class... Cells>
    void add(const Cells&... cells) {
        (addCell(cells), ...);
    }

    [[nodiscard]] const std::vector<TableColumn>& columns() const { return m_columns; }
    [[nodiscard]] std::size_t rows() const { return m_columns.empty() ? 0 : m_cells.size() / m_columns.size(); }
    [[nodiscard]] std::optional<std::size_t> findColumn(std::string_view key) const;

    /// Whether it is set flush right. A table that is shown with notes holds figures that are already written out.
    [[nodiscard]] bool holdsFigures(std::size_t column, bool hasNotes) const {
        return m_columns[column].type > TableColumn::Type::Serial || (hasNotes && column > 0);
    }
    [[nodiscard]] bool isMissing(std::size_t row, std::size_t column) const;
    [[nodiscard]] double number(std::size_t row, std::size_t column) const {
        return m_cells[row * m_columns.size() + column];
    }
    /// A text column's cell.
    [[nodiscard]] std::string_view text(std::size_t row, std::size_t column) const;
    /// Any cell as a program reads it ("1234.5"), and as a person does ("1,235"). Empty if it is missing.
    [[nodiscard]] std::string plain(std::size_t row, std::size_t column) const;
    [[nodiscard]] std::string readable(std::size_t row, std::size_t column) const;

private:
    void addCell(std::string_view text);
    template <class Number>
        requires std::is_arithmetic_v<Number>
    void addCell(Number number) {
        m_cells.push_back(static_cast<double>(number));
    }
    template <class Number>
    void addCell(const std::optional<Number>& number) {
        addCell(number ? static_cast<double>(*number) : std::numeric_limits<double>::quiet_NaN());
    }

    std::vector<TableColumn> m_columns;
    /// A text cell holds an index into `m_texts`, since a million rows repeat a few thousand names.
    std::deque<double> m_cells;
    std::deque<std::string> m_texts;
    /// By hash, the index of a text that was added lately. A full index would cost more than the few repeats it misses.
    std::vector<std::uint32_t> m_recentTexts = std::vector<std::uint32_t>(1024);
};

} // namespace hashmark
