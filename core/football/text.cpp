#include "football/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <locale>
#include <ranges>

namespace hashmark {
namespace {

const std::ctype<char>& ascii() {
    static const auto& facet = std::use_facet<std::ctype<char>>(std::locale::classic());
    return facet;
}

std::string fixed(double value, int decimals) {
    std::array<char, 384> buffer; // NOLINT(cppcoreguidelines-pro-type-member-init): written next
    char* end =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, std::chars_format::fixed, decimals).ptr;
    const std::string_view text(buffer.data(), end);
    const bool negativeZero = text.starts_with('-') && text.find_first_not_of("-0.") == std::string_view::npos;
    return std::string(text.substr(negativeZero ? 1 : 0));
}

} // namespace

std::string upperAscii(std::string_view text) {
    std::string result(text);
    ascii().toupper(result.data(), result.data() + result.size());
    return result;
}

std::string lowerAscii(std::string_view text) {
    std::string result(text);
    ascii().tolower(result.data(), result.data() + result.size());
    return result;
}

std::string printable(std::string_view text, std::string_view kept) {
    std::string result(text);
    const auto isUnwanted = [&](char c) { return ascii().is(std::ctype_base::cntrl, c) && !kept.contains(c); };
    std::ranges::replace_if(result, isUnwanted, ' ');
    return result;
}

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (end > start) {
            pieces.push_back(text.substr(start, end - start));
        }
        start = end + 1;
    }
    return pieces;
}

std::string join(std::span<const std::string> pieces, std::string_view separator) {
    return pieces | std::views::join_with(separator) | std::ranges::to<std::string>();
}

std::string squeezed(std::string_view text) {
    std::string letters = lowerAscii(text);
    std::erase_if(letters, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    return letters;
}

std::string dotted(std::vector<std::string> pieces) {
    std::erase(pieces, "");
    return join(pieces, "  \u00B7  ");
}

std::string feetAndInches(double inches) {
    constexpr auto fractions =
        std::to_array<const char*>({"", "\u215B", "\u00BC", "\u215C", "\u00BD", "\u215D", "\u00BE", "\u215E"});
    const auto eighths = static_cast<std::size_t>(std::lround(8 * inches));
    return std::to_string(eighths / 96) + "\u2032" + std::to_string(eighths / 8 % 12) + fractions.at(eighths % 8) +
           "\u2033";
}

std::string joinAsProse(std::span<const std::string> pieces) {
    return pieces.size() < 2 ? join(pieces, "") : join(pieces.first(pieces.size() - 1), ", ") + " and " + pieces.back();
}

std::string plainNumber(double value, int decimals) {
    std::string text = fixed(value, decimals);
    if (decimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        text.erase(text.find_last_not_of('.') + 1);
    }
    return text;
}

std::string readableNumber(double value, int decimals) {
    std::string text = fixed(value, decimals);
    const std::size_t firstDigit = text.starts_with('-') ? 1 : 0;
    for (std::size_t end = std::min(text.find('.'), text.size()); end > firstDigit + 3; end -= 3) {
        text.insert(end - 3, ",");
    }
    return text;
}

std::string recordedFigure(double value) {
    return readableNumber(value, value == std::round(value) ? 0 : 1);
}

std::string percent(double share, int decimals) {
    return readableNumber(100 * share, decimals) + "%";
}

std::string seasonRange(int first, int last) {
    return std::to_string(first) + (first == last ? "" : "-" + std::to_string(last));
}

std::string signedNumber(double value, int decimals) {
    std::string digits = readableNumber(std::abs(value), decimals);
    if (digits == readableNumber(0, decimals)) {
        return digits;
    }
    return (value > 0 ? "+" : "\u2212") + digits;
}

std::string counted(std::size_t count, std::string_view noun) {
    return readableNumber(static_cast<double>(count)) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

} // namespace hashmark
