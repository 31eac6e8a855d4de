#include "usecases/table.h"

#include "football/text.h"
#include "numerics/matrix.h"

namespace hashmark {

void Table::addCell(std::string_view text) {
    if (text.empty()) {
        addCell(missing);
        return;
    }
    std::uint32_t& index = m_recentTexts[std::hash<std::string_view>()(text) % m_recentTexts.size()];
    if (m_texts.empty() || m_texts[index] != text) {
        index = static_cast<std::uint32_t>(m_texts.size());
        m_texts.emplace_back(text);
    }
    addCell(index);
}

std::optional<std::size_t> Table::findColumn(std::string_view key) const {
    const auto found = std::ranges::find(m_columns, key, &TableColumn::key);
    return found != m_columns.end() ? std::optional<std::size_t>(found - m_columns.begin()) : std::nullopt;
}

bool Table::isMissing(std::size_t row, std::size_t column) const {
    return !isKnown(number(row, column));
}

std::string_view Table::text(std::size_t row, std::size_t column) const {
    return isMissing(row, column) ? std::string_view() : m_texts[static_cast<std::size_t>(number(row, column))];
}

std::string Table::plain(std::size_t row, std::size_t column) const {
    const TableColumn& about = m_columns[column];
    if (about.type == TableColumn::Type::Text || isMissing(row, column)) {
        return std::string(text(row, column));
    }
    return plainNumber(number(row, column), about.decimals + (about.type == TableColumn::Type::Share ? 4 : 3));
}

std::string Table::readable(std::size_t row, std::size_t column) const {
    const TableColumn& about = m_columns[column];
    if (about.type == TableColumn::Type::Number && !isMissing(row, column)) {
        return readableNumber(number(row, column), about.decimals);
    }
    if (about.type == TableColumn::Type::Share && !isMissing(row, column)) {
        return percent(number(row, column), about.decimals);
    }
    return plain(row, column);
}

} // namespace hashmark
