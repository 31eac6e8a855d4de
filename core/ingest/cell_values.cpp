#include "ingest/cell_values.h"

#include "football/franchise.h"
#include "football/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cmath>

namespace hashmark {
namespace {

constexpr std::string_view digits = "0123456789";

bool allDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of(digits) == std::string_view::npos;
}

template <class Number>
std::optional<Number> parseExactly(std::string_view text) {
    Number value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

/// Whether `mark` splits the digits into groups of three, as in "1,234,567".
bool groupsThousands(std::string_view number, char mark) {
    number.remove_prefix(number.starts_with('-') ? 1 : 0);
    const std::size_t first = number.find(mark);
    if (first == 0 || first > 3 || number.starts_with('0') || (number.size() - first) % 4 != 0) {
        return false;
    }
    for (std::size_t at = first; at < number.size(); at += 4) {
        if (number[at] != mark || !allDigits(number.substr(at + 1, 3))) {
            return false;
        }
    }
    return true;
}

std::string ungrouped(std::string digitsAndMarks) {
    for (const char mark : {',', '.', ' '}) {
        if (groupsThousands(digitsAndMarks, mark)) {
            std::erase(digitsAndMarks, mark);
        }
    }
    return digitsAndMarks;
}

/// The number with a decimal point and no grouping.
std::string normalised(std::string_view cell, char separator, bool whole) {
    std::string text(cell.substr(cell.starts_with('+') ? 1 : 0));
    replaceAll(text, "\u2212", "-");
    if (text.size() > 2 && text.starts_with('(') && text.ends_with(')')) {
        text = "-" + text.substr(1, text.size() - 2);
    } else if (text.ends_with('-')) {
        std::ranges::rotate(text, text.end() - 1);
    }
    for (const std::string_view gap : {"'", "\u2019"}) {
        replaceAll(text, gap, " ");
    }
    std::size_t decimalMark = text.find_last_of(".,");
    if (decimalMark != std::string::npos && groupsThousands(text, text[decimalMark])) {
        const bool single = text.find(text[decimalMark]) == decimalMark;
        if (single && separator != ',' && (!whole || text.ends_with("000"))) {
            throw BadCell("could be thousands or a decimal; write it without a thousands separator");
        }
        const bool isDecimalPoint = single && separator == ',' && text[decimalMark] == '.';
        decimalMark = isDecimalPoint ? decimalMark : std::string::npos;
    }
    std::string wholePart = ungrouped(text.substr(0, decimalMark));
    return decimalMark == std::string::npos ? wholePart : wholePart + "." + text.substr(decimalMark + 1);
}

std::optional<int> monthNamed(std::string_view word) {
    constexpr std::array<std::string_view, 12> names{"january",   "february", "march",    "april",
                                                     "may",       "june",     "july",     "august",
                                                     "september", "october",  "november", "december"};
    const auto* found =
        std::ranges::find_if(names, [&](auto name) { return word.size() >= 3 && name.starts_with(word); });
    return found != names.end() ? std::optional(static_cast<int>(found - names.begin()) + 1) : std::nullopt;
}

std::string isoDate(int year, int month, int day) {
    namespace chrono = std::chrono;
    const bool inRange = year >= 1850 && year <= 2100 && month <= 12 && day <= 31;
    if (!inRange || !(chrono::year(year) / month / day).ok()) {
        throw BadCell("is not a day of the calendar");
    }
    return std::to_string(year * 10'000 + month * 100 + day).insert(6, "-").insert(4, "-");
}

/// The three parts of a date, without a weekday before them, a time after them or a suffix such as "th".
std::vector<std::string_view> dateParts(std::string_view text) {
    if (allDigits(text) && text.size() == 8) {
        return {text.substr(0, 4), text.substr(4, 2), text.substr(6)};
    }
    std::vector<std::string_view> parts = split(text, "-/., ");
    if (parts.size() > 3 && parts.front().find_first_of(digits) == std::string_view::npos &&
        !monthNamed(parts.front())) {
        parts.erase(parts.begin());
    }
    parts.resize(3);
    for (std::string_view& part : parts) {
        part = part.find_first_of(digits) == 0 ? part.substr(0, part.find_first_not_of(digits)) : part;
    }
    return parts;
}

std::optional<int> heightOf(std::string_view feetText, std::string_view inchesText) {
    const int feet = allDigits(feetText) ? parseExactly<int>(feetText).value_or(0) : monthNamed(feetText).value_or(0);
    const int inches = allDigits(inchesText) ? parseExactly<int>(inchesText).value_or(99) : 99;
    return feet >= 5 && feet <= 7 && inches < 12 && 12 * feet + inches <= 84 ? std::optional(12 * feet + inches)
                                                                             : std::nullopt;
}

} // namespace

bool isBlank(std::string_view cell) {
    if (cell.empty()) {
        return true;
    }
    if (cell.size() > 4 || (cell.back() >= '0' && cell.back() <= '9')) {
        return false;
    }
    constexpr auto spellings =
        std::to_array<std::string_view>({"na", "n/a", "#n/a", "nan", "null", "-", "--", "\u2013", "\u2014"});
    return std::ranges::contains(spellings, lowerAscii(cell));
}

double parseNumber(std::string_view cell, char separator, bool whole) {
    if (const std::optional<int> integer = parseExactly<int>(cell)) {
        return *integer;
    }
    constexpr std::size_t longestNumber = 64;
    std::optional<double> value;
    if (cell.size() <= longestNumber) {
        value = parseExactly<double>(normalised(cell, separator, whole));
    }
    if (!value || !std::isfinite(*value)) {
        throw BadCell("is not a number");
    }
    if (whole && *value != std::trunc(*value)) {
        throw BadCell("is not a whole number");
    }
    return *value + 0.0; // Turns -0 into 0.
}

std::string describeBadCell(std::string_view column, std::string_view text, std::string_view cause) {
    // Cut between characters, not inside one.
    std::size_t shown = std::min<std::size_t>(text.size(), 40);
    while (shown < text.size() && (static_cast<unsigned char>(text[shown]) & 0xC0U) == 0x80U) {
        ++shown;
    }
    const std::string quoted = printable(text.substr(0, shown));
    return std::string(column) + ": '" + quoted + (shown < text.size() ? "...' " : "' ") + std::string(cause);
}

double parseInRange(std::string_view cell, char separator, bool whole, double min, double max) {
    const double value = parseNumber(cell, separator, whole);
    if (value < min || value > max) {
        throw BadCell("is not between " + plainNumber(min, 2) + " and " + plainNumber(max, 2));
    }
    return value;
}

std::string parseId(std::string_view cell) {
    const std::size_t mark = cell.find_last_of(".,");
    const bool hasZeroDecimals = mark != std::string_view::npos && !groupsThousands(cell, cell[mark]) &&
                                 cell.find_first_not_of('0', mark + 1) == std::string_view::npos;
    return ungrouped(std::string(hasZeroDecimals ? cell.substr(0, mark) : cell));
}

std::string parseTeam(std::string_view cell, int season) {
    std::optional<TeamCode> team = teamFromText(cell, season);
    return team ? std::move(*team) : throw BadCell("is not a team code, such as KC");
}

int parseFlag(std::string_view cell) {
    if (cell == "0" || cell == "1") {
        return cell.front() - '0';
    }
    constexpr auto spellings = std::to_array<std::string_view>(
        {"0", "1", "0.0", "1.0", "0,0", "1,0", "0.00", "1.00", "false", "true", "no", "yes", "n", "y", "f", "t"});
    const auto* found = std::ranges::find(spellings, lowerAscii(cell));
    if (found == spellings.end()) {
        throw BadCell("is neither 0 nor 1");
    }
    return static_cast<int>((found - spellings.begin()) % 2);
}

ParsedDate parseDate(std::string_view cell, DateOrder order) {
    // A spreadsheet's count of days, whose fraction is the time.
    const std::string_view serial = cell.substr(0, cell.find_first_of(".,"));
    if (serial.size() == 5 && allDigits(serial) && (cell.size() == 5 || allDigits(cell.substr(6)))) {
        using namespace std::chrono;
        const year_month_day date(sys_days(year(1899) / 12 / 30) + days(*parseExactly<int>(serial)));
        return {isoDate(static_cast<int>(date.year()), static_cast<int>(unsigned{date.month()}),
                        static_cast<int>(unsigned{date.day()}))};
    }
    const std::string text = lowerAscii(cell);
    const std::vector<std::string_view> parts = dateParts(text);
    const auto number = [](std::string_view part) {
        const std::optional<int> value = allDigits(part) ? parseExactly<int>(part) : monthNamed(part);
        return value ? *value : throw BadCell("is not a date; write it as YYYY-MM-DD");
    };
    const int first = number(parts[0]);
    const int second = number(parts[1]);
    const int third = number(parts[2]);
    if (allDigits(parts[0]) && parts[0].size() == 4) {
        return {isoDate(first, second, third)};
    }
    if (parts[2].size() != 4) {
        throw BadCell("has no four-digit year; write it as YYYY-MM-DD");
    }
    if (!allDigits(parts[0]) || first == second) {
        return {isoDate(third, first, second)};
    }
    if (!allDigits(parts[1])) {
        return {isoDate(third, second, first)};
    }
    if (first > 12 || text.find('.') == parts[0].size()) {
        return {isoDate(third, second, first), DateOrder::DayFirst};
    }
    if (second > 12) {
        return {isoDate(third, first, second), DateOrder::MonthFirst};
    }
    std::string iso = order == DateOrder::DayFirst ? isoDate(third, second, first) : isoDate(third, first, second);
    return {std::move(iso), DateOrder::Unknown, order == DateOrder::Unknown};
}

std::optional<int> parseHeight(std::string_view cell) {
    const std::string text =
        cell.size() == 5 && allDigits(cell) ? parseDate(cell, DateOrder::Unknown).iso : lowerAscii(cell);
    std::vector<std::string_view> parts = split(text, "-/'\" ");
    if (parts.size() == 1) {
        const double inches = parseInRange(cell, ',', false, 0, 100);
        return inches >= 55 ? std::optional(static_cast<int>(std::lround(inches))) : std::nullopt;
    }
    const bool isDate = parts.size() > 2;
    const bool isIso = isDate && parts[0].size() == 4 && allDigits(parts[0]);
    parts.resize(3);
    const std::optional<int> feetFirst = heightOf(parts[isIso ? 1 : 0], parts[isIso ? 2 : 1]);
    const std::optional<int> feetSecond = heightOf(parts[isIso ? 2 : 1], parts[isIso ? 1 : 0]);
    if (!feetFirst && !feetSecond) {
        throw BadCell("is not a height, such as 6-2");
    }
    if (isDate && (feetFirst && feetSecond ? feetFirst != feetSecond
                                           : parts[isIso ? 2 : 1] == "01" || parts[isIso ? 2 : 1] == "1")) {
        return std::nullopt; // The first of June is what becomes of both 6-0 and 6-1.
    }
    return feetFirst ? feetFirst : feetSecond;
}

} // namespace hashmark
