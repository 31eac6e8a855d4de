#include "football/franchise.h"

#include "football/fingerprint.h"
#include "football/text.h"

#include <algorithm>
#include <array>

namespace hashmark {
namespace {

constexpr auto franchises = std::to_array<Franchise>({
    {"ARI", "Arizona Cardinals", 0x97233F},    {"ATL", "Atlanta Falcons", 0xA71930},
    {"BAL", "Baltimore Ravens", 0x241773},     {"BUF", "Buffalo Bills", 0x00338D},
    {"CAR", "Carolina Panthers", 0x0085CA},    {"CHI", "Chicago Bears", 0xC83803},
    {"CIN", "Cincinnati Bengals", 0xFB4F14},   {"CLE", "Cleveland Browns", 0xFF3C00},
    {"DAL", "Dallas Cowboys", 0x003594},       {"DEN", "Denver Broncos", 0xFB4F14},
    {"DET", "Detroit Lions", 0x0076B6},        {"GB", "Green Bay Packers", 0x20573A},
    {"HOU", "Houston Texans", 0xA71930},       {"IND", "Indianapolis Colts", 0x003B75},
    {"JAX", "Jacksonville Jaguars", 0x006778}, {"KC", "Kansas City Chiefs", 0xE31837},
    {"LA", "Los Angeles Rams", 0x003594},      {"LAC", "Los Angeles Chargers", 0x0080C6},
    {"LV", "Las Vegas Raiders", 0x4A4F54},     {"MIA", "Miami Dolphins", 0x008E97},
    {"MIN", "Minnesota Vikings", 0x4F2683},    {"NE", "New England Patriots", 0x0C3569},
    {"NO", "New Orleans Saints", 0x9F8958},    {"NYG", "New York Giants", 0x0B2265},
    {"NYJ", "New York Jets", 0x125740},        {"PHI", "Philadelphia Eagles", 0x004C54},
    {"PIT", "Pittsburgh Steelers", 0xFFB612},  {"SEA", "Seattle Seahawks", 0x69BE28},
    {"SF", "San Francisco 49ers", 0xAA0000},   {"TB", "Tampa Bay Buccaneers", 0xD50A0A},
    {"TEN", "Tennessee Titans", 0x4B92DB},     {"WAS", "Washington Commanders", 0x7A1C1C},
});

struct Alias {
    std::string_view written;
    std::string_view code;
    /// Some codes passed to another franchise after this season.
    int lastSeason = 9999;
};

constexpr auto aliases = std::to_array<Alias>({
    {"BAL", "IND", 1983}, {"HOU", "TEN", 1996}, {"STL", "ARI", 1987}, {"STL", "LA"},  {"SL", "LA"},   {"LAR", "LA"},
    {"RAM", "LA"},        {"SD", "LAC"},        {"SDG", "LAC"},       {"OAK", "LV"},  {"RAI", "LV"},  {"LVR", "LV"},
    {"ARZ", "ARI"},       {"AZ", "ARI"},        {"PHO", "ARI"},       {"BLT", "BAL"}, {"CLV", "CLE"}, {"HST", "HOU"},
    {"JAC", "JAX"},       {"GNB", "GB"},        {"KAN", "KC"},        {"NWE", "NE"},  {"BOS", "NE"},  {"NOR", "NO"},
    {"SFO", "SF"},        {"TAM", "TB"},        {"WSH", "WAS"},       {"CLT", "IND"}, {"CRD", "ARI"}, {"HTX", "HOU"},
    {"OTI", "TEN"},       {"RAV", "BAL"},
});

} // namespace

std::span<const Franchise> allFranchises() {
    return franchises;
}

const Franchise* findFranchise(std::string_view code) {
    const auto* found = std::ranges::find(franchises, code, &Franchise::code);
    return found != franchises.end() ? found : nullptr;
}

std::uint32_t teamColour(std::string_view code) {
    const Franchise* franchise = findFranchise(code);
    return (franchise != nullptr ? *franchise : franchises[Fingerprint().add(code).value() % franchises.size()]).colour;
}

std::optional<TeamCode> teamFromText(std::string_view written, int season) {
    std::string code = upperAscii(written);
    constexpr std::size_t longestCode = 6;
    if (code.size() > longestCode) {
        for (const Franchise& franchise : franchises) {
            if (upperAscii(franchise.name) == code) {
                return TeamCode(franchise.code);
            }
        }
        return std::nullopt;
    }
    for (const Alias& alias : aliases) {
        if (code.starts_with(alias.written.front()) && alias.written == code && season <= alias.lastSeason) {
            return TeamCode(alias.code);
        }
    }
    const auto isLetter = [](char c) { return c >= 'A' && c <= 'Z'; };
    const auto isLetterOrDigit = [&](char c) { return isLetter(c) || (c >= '0' && c <= '9'); };
    if (code.empty() || !isLetter(code.front()) || !std::ranges::all_of(code, isLetterOrDigit)) {
        return std::nullopt;
    }
    return code;
}

int plannedGames(int season) {
    if (season <= 1960) {
        return 12;
    }
    if (season <= 1977) {
        return 14;
    }
    return season <= 2020 ? 16 : 17;
}

int playedGames(int season) {
    switch (season) {
    case 1982:
        return 9;
    case 1987:
        return 15;
    default:
        return plannedGames(season);
    }
}

} // namespace hashmark
