#include "ingest/record_parser.h"

#include "football/text.h"

namespace hashmark {
namespace {

double readNumber(const Cell& cell, double min, double max, bool whole) {
    return parseInRange(cell.text, cell.row.separator, whole, min, max);
}

/// A spreadsheet turns the front "4-3" into a date, which no longer tells which number came first.
std::string readFront(std::string_view text) {
    return text.size() == 3 && text[1] == '-' ? std::string(text) : throw BadCell("is not a front, such as 4-3");
}

} // namespace

void readCell(const Cell& cell, const Rule& rule, std::string& value) {
    using enum Rule::Format;
    if (cell.text.size() > maxTextBytes) {
        throw BadCell(pastTextLimit);
    }
    switch (rule.format) {
    case Id:
        value = parseId(cell.text);
        break;
    case Player:
        value = playerIdFromText(cell.text);
        break;
    case Team:
        value = parseTeam(cell.text, cell.season);
        break;
    case Teams:
        for (const std::string_view team : split(cell.text, ";,/ ")) {
            value += (value.empty() ? "" : ";") + parseTeam(team, cell.season);
        }
        break;
    case Date:
        value = cell.dates.read(cell.text, cell.row.line);
        break;
    case Keyword:
        value = upperAscii(cell.text);
        break;
    case Alignment:
        value = readFront(cell.text);
        break;
    case Plain:
    case Flag:
        value = cell.text;
        break;
    }
}

void readCell(const Cell& cell, const Rule& rule, int& value) {
    const bool isFlag = rule.format == Rule::Format::Flag;
    value = isFlag ? parseFlag(cell.text) : static_cast<int>(readNumber(cell, rule.min, rule.max, true));
}

void readCell(const Cell& cell, const Rule& rule, float& value) {
    value = static_cast<float>(readNumber(cell, rule.min, rule.max, false));
}

void readCell(const Cell& cell, Stat stat, float& value) {
    const auto read = [&](double min, double max) { return readNumber(cell, min, max, info(stat).isWhole()); };
    value = static_cast<float>([&]() -> double {
        switch (info(stat).kind) {
        case StatKind::Games:
            return read(0, 25);
        case StatKind::Count:
        case StatKind::Shared:
            return read(0, 2000);
        case StatKind::Yards:
        case StatKind::Late:
            return read(-1000, 20'000);
        case StatKind::Value:
            return read(-50, 100);
        case StatKind::Longest:
            return read(0, 110);
        case StatKind::Honour:
            break;
        }
        return parseFlag(cell.text);
    }());
}

void readCell(const Cell& cell, TeamStat stat, float& value) {
    const bool canBeNegative = stat == TeamStat::Yards || stat == TeamStat::PassYards || stat == TeamStat::RushYards;
    value = static_cast<float>(readNumber(cell, canBeNegative ? -1000 : 0, 20'000, true));
}

} // namespace hashmark
