#include "ingest/layout.h"

#include "football/text.h"
#include "ingest/bad_input.h"

namespace hashmark {

Header::Header(const Row& row, std::vector<std::string> above) : m_above(std::move(above)) {
    for (const std::string_view cell : row.cells) {
        const std::string lower = lowerAscii(cell);
        const std::vector<std::string_view> words = split(lower, " _-\t\r\n");
        m_names.push_back(join(std::vector<std::string>(words.begin(), words.end()), "_"));
        m_columns.emplace(m_names.back(), m_names.size() - 1);
    }
}

std::optional<std::size_t> Header::find(std::string_view name) const {
    if (m_columns.count(name) > 1) {
        throw BadFile("two columns are named " + std::string(name));
    }
    const auto found = m_columns.find(name);
    return found != m_columns.end() ? std::optional(found->second) : std::nullopt;
}

std::string DateEvidence::read(std::string_view cell, std::size_t line) {
    ParsedDate date = parseDate(cell, assumed);
    monthFirst |= date.proves == DateOrder::MonthFirst;
    dayFirst |= date.proves == DateOrder::DayFirst;
    if (date.ambiguous && ambiguous.empty()) {
        ambiguous = cell;
        ambiguousLine = line;
    }
    return std::move(date.iso);
}

} // namespace hashmark
