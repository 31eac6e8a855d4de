#include "football/player_id.h"

#include "football/text.h"

#include <algorithm>
#include <array>

namespace hashmark {
namespace {

constexpr auto prefixes = std::to_array<std::string_view>({"pfr:", "gsis:", "espn:", "table:", "user:"});

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// Parts of the surname and given name, then a serial number: "SmitJo00", "O'NeBr00", "kickejoe01".
bool looksLikePfrId(std::string_view text) {
    const std::size_t letters = text.find_first_of("0123456789");
    return text.size() >= 7 && text.size() <= 11 && letters >= 5 && letters < text.size() &&
           text.size() - letters <= 3 && std::ranges::all_of(text.substr(letters), isDigit);
}

bool looksLikeGsisId(std::string_view text) {
    return text.size() == 10 && text.starts_with("00-") && std::ranges::all_of(text.substr(3), isDigit);
}

} // namespace

PlayerId makePlayerId(IdScheme scheme, std::string_view value) {
    return std::string(prefixes.at(static_cast<std::size_t>(scheme))).append(value);
}

IdScheme schemeOf(std::string_view id) {
    const auto* found = std::ranges::find_if(prefixes, [&](std::string_view prefix) { return id.starts_with(prefix); });
    return found != prefixes.end() ? static_cast<IdScheme>(found - prefixes.begin()) : IdScheme::Table;
}

std::string_view valueOf(std::string_view id) {
    return id.substr(id.find(':') + 1);
}

PlayerId playerIdFromText(std::string_view text) {
    if (text.starts_with(prefixes.at(static_cast<std::size_t>(schemeOf(text))))) {
        return PlayerId(text);
    }
    if (looksLikePfrId(text)) {
        return makePlayerId(IdScheme::Pfr, text);
    }
    return makePlayerId(looksLikeGsisId(text) ? IdScheme::Gsis : IdScheme::Table, text);
}

std::string nameKey(std::string_view name) {
    std::string lower = lowerAscii(name);
    replaceAll(lower, "\u2019", "");
    std::erase_if(lower, [](char c) { return c == '.' || c == '\'' || c == ','; });
    constexpr auto suffixes = std::to_array<std::string_view>({"jr", "sr", "ii", "iii", "iv", "v"});
    std::string key;
    for (const std::string_view word : split(lower, " ")) {
        if (!key.contains('-') || !std::ranges::contains(suffixes, word)) {
            key.append(key.empty() ? "" : "-").append(word);
        }
    }
    return key;
}

PlayerId standInId(std::string_view name, int birthYear, std::string_view namesake) {
    return makePlayerId(IdScheme::Table,
                        "name/" + nameKey(name) + "/" + std::to_string(birthYear) + std::string(namesake));
}

bool isStandIn(std::string_view id) {
    return id.starts_with("table:name/");
}

} // namespace hashmark
