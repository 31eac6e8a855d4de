#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

/// Reads numbers and dates as people and spreadsheets write them.
namespace hashmark {

/// A cell that makes its row unusable. The message completes "the value ...".
struct BadCell : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline constexpr std::size_t maxTextBytes = 2000;
inline constexpr const char* pastTextLimit = "is past the limit of 2,000 bytes";

/// "column: 'value' cause", for a row's report.
std::string describeBadCell(std::string_view column, std::string_view text, std::string_view cause);

/// Whether the cell says that nothing was recorded: empty, "NA", "null", "-" and the like.
bool isBlank(std::string_view cell);

/// Accepts a decimal point or comma and grouped thousands. "1.234" and "1,234" are told apart by the file's separator
/// and by whether the column holds `whole` numbers; where that leaves doubt, the cell is bad.
double parseNumber(std::string_view cell, char separator, bool whole);

double parseInRange(std::string_view cell, char separator, bool whole, double min, double max);

/// An id without the ".0" or the grouped thousands that it gets by being taken for a number.
std::string parseId(std::string_view cell);

/// The present code of the franchise.
std::string parseTeam(std::string_view cell, int season);

/// 0 or 1, also from "yes", "FALSE" and the like.
int parseFlag(std::string_view cell);

enum class DateOrder : std::uint8_t { Unknown, MonthFirst, DayFirst };

struct ParsedDate {
    /// YYYY-MM-DD.
    std::string iso;
    /// The order that a date such as 25/01/1987 proves its file to use.
    DateOrder proves = DateOrder::Unknown;
    /// True for a date such as 01/02/1987 while the order is unknown; `iso` then has the month first.
    bool ambiguous = false;
};

ParsedDate parseDate(std::string_view cell, DateOrder order);

/// Inches, from "74", "6-2" or what a spreadsheet makes of that: "2-Jun", "Jun-00", "6/2/2024". Nothing where such a
/// date could be two heights.
std::optional<int> parseHeight(std::string_view cell);

} // namespace hashmark
