#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Text helpers that give the same result in every locale.
namespace hashmark {

std::string upperAscii(std::string_view text);
std::string lowerAscii(std::string_view text);

/// With control characters other than those `kept` blanked, so that a name cannot steer a terminal.
std::string printable(std::string_view text, std::string_view kept = "");

/// Letters and digits alone, in lower case, so that "passingYards" and "passing_yards" are one name.
std::string squeezed(std::string_view text);

void replaceAll(std::string& text, std::string_view from, std::string_view to);

/// The non-empty pieces of `text` between any of the `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

std::string join(std::span<const std::string> pieces, std::string_view separator);

/// The pieces that are not empty, with dots between them.
std::string dotted(std::vector<std::string> pieces);

/// "a", "a and b", "a, b and c".
std::string joinAsProse(std::span<const std::string> pieces);

/// A number for a machine: "1234.5", with at most `decimals` places.
std::string plainNumber(double value, int decimals);

/// A number for a reader: "1,234.50", with exactly `decimals` places.
std::string readableNumber(double value, int decimals = 0);

/// A figure from a box score: "1,234", or "7.5" for a shared sack.
std::string recordedFigure(double value);

/// Inches as feet and inches, to the nearest eighth.
std::string feetAndInches(double inches);

/// "37%", from 0.37.
std::string percent(double share, int decimals = 0);

/// "2017-2024", or "2024" alone.
std::string seasonRange(int first, int last);

/// "+3", "-3" or "0".
std::string signedNumber(double value, int decimals);

/// "1 row", "1,200 rows".
std::string counted(std::size_t count, std::string_view noun);

} // namespace hashmark
