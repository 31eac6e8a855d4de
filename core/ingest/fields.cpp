#include "ingest/fields.h"

#include "football/text.h"

namespace hashmark {

Field::Field(const Header& header, std::string_view names) : m_name(names.substr(0, names.find(' '))) {
    for (const std::string_view name : split(names, " ")) {
        if (!m_column && header.has(name)) {
            m_name = name;
            m_column = header.find(name);
        }
    }
}

std::string_view Field::text(const Row& row) const {
    if (!m_column || *m_column >= row.cells.size() || isBlank(row.cells[*m_column])) {
        return {};
    }
    if (row.cells[*m_column].size() > maxTextBytes) {
        throw BadCell(describeBadCell(m_name, row.cells[*m_column], pastTextLimit));
    }
    return row.cells[*m_column];
}

std::optional<int> Field::whole(const Row& row, int min, int max) const {
    return read(row, [&](std::string_view cell) {
        return static_cast<int>(parseInRange(cell, row.separator, true, min, max));
    });
}

std::optional<float> Field::number(const Row& row, bool isWhole, double min, double max) const {
    return read(row, [&](std::string_view cell) {
        return static_cast<float>(parseInRange(cell, row.separator, isWhole, min, max));
    });
}

TeamCode Field::requiredTeam(const Row& row, int season) const {
    return text(row).empty() ? throw BadCell(m_name + " is empty") : team(row, season);
}

std::optional<int> Field::flag(const Row& row) const {
    return read(row, parseFlag);
}

TeamCode Field::team(const Row& row, int season) const {
    return read(row, [&](std::string_view cell) { return parseTeam(cell, season); }).value_or("");
}

std::string Field::date(const Row& row, DateEvidence& dates) const {
    return read(row, [&](std::string_view cell) { return dates.read(cell, row.line); }).value_or("");
}

int Field::requiredWhole(const Row& row, int min, int max) const {
    const std::optional<int> value = whole(row, min, max);
    return value ? *value : throw BadCell(m_name + " is empty");
}

std::string_view Field::requiredText(const Row& row) const {
    const std::string_view cell = text(row);
    return cell.empty() ? throw BadCell(m_name + " is empty") : cell;
}

std::string_view SiteColumn::read(const Row& row) {
    static const std::map<std::string, std::string_view> sites{
        {"home", "HOME"}, {"h", "HOME"}, {"vs", "HOME"}, {"vs.", "HOME"},  {"v", "HOME"},          {"away", "AWAY"},
        {"a", "AWAY"},    {"@", "AWAY"}, {"at", "AWAY"}, {"road", "AWAY"}, {"neutral", "NEUTRAL"}, {"n", "NEUTRAL"}};
    const auto parse = [](std::string_view cell) {
        const auto found = sites.find(lowerAscii(cell));
        if (found == sites.end()) {
            throw BadCell("is not home, away or neutral");
        }
        return found->second;
    };
    const std::string_view site = m_field.read(row, parse).value_or("");
    m_hasAtSign = m_hasAtSign || m_field.text(row) == "@";
    m_hasHome = m_hasHome || site == "HOME";
    return site;
}

} // namespace hashmark
