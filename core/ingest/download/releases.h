#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

/// The files that nflverse and sportsdataverse publish.
namespace hashmark {

inline constexpr std::string_view nflverseBaseUrl = "https://github.com/nflverse/nflverse-data/releases/download";
inline constexpr int firstNflverseSeason = 1999;

inline constexpr std::string_view sportsdataverseBaseUrl =
    "https://github.com/sportsdataverse/sportsdataverse-data/releases/download";
inline constexpr std::string_view cfbfastrBaseUrl =
    "https://raw.githubusercontent.com/sportsdataverse/cfbfastR-data/main";
inline constexpr int firstCollegeSeason = 2004;

struct ReleaseFile {
    std::string_view tag;
    /// Without ".csv.gz" or ".csv".
    std::string name;
    /// Nothing for a file of all seasons.
    std::optional<int> season;
    /// The table that it must turn out to hold.
    std::string_view kind;
    /// About what is transferred.
    double megabytes = 0;
    std::string_view baseUrl = nflverseBaseUrl;

    /// What it is known by in the store, whichever server it came from.
    [[nodiscard]] std::string address() const {
        return (baseUrl == nflverseBaseUrl ? "nflverse:" : "sportsdataverse:") + std::string(tag) + "/" + name;
    }
    /// The names to ask for, in turn.
    [[nodiscard]] std::vector<std::string> fileNames() const;
};

/// Players first and plays last, and of each kind the latest season first.
std::vector<ReleaseFile> releaseFiles(int firstSeason, int lastSeason, bool isCollege = false);

/// The season under way or, from March, the one to come.
int currentSeason(std::chrono::year_month_day today);

/// Whether a file fetched on one day may have been changed by another. One update stamps every season of a kind, but
/// a season that had settled is rebuilt only rarely, so it is checked twice a year.
bool mayHaveChanged(const ReleaseFile& file, std::chrono::year_month_day fetched, std::chrono::year_month_day today);

} // namespace hashmark
