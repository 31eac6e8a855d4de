#pragma once

#include "ingest/download/fetcher.h"
#include "ingest/download/releases.h"
#include "usecases/importing.h"

namespace hashmark {

inline constexpr std::string_view nflverseCredit =
    "Downloaded data is from nflverse (github.com/nflverse/nflverse-data), under CC BY 4.0 "
    "(creativecommons.org/licenses/by/4.0). "
    "Its snap counts, draft and combine tables originate at Pro Football Reference, whose terms also apply. Hashmark "
    "sums "
    "weeks into seasons, and works out starts, fronts and Approximate Value.";

inline constexpr std::string_view collegeCredit =
    "College data is from sportsdataverse and cfbfastR (github.com/sportsdataverse), under CC BY 4.0 "
    "(creativecommons.org/licenses/by/4.0). It originates at ESPN and CollegeFootballData.com. Hashmark sums games "
    "into seasons.";

std::chrono::year_month_day localToday();

struct DownloadRequest {
    std::chrono::year_month_day today = localToday();
    int firstSeason = firstNflverseSeason;
    int lastSeason = currentSeason(today);
    /// Unless empty, one mirror in place of every publisher.
    std::string baseUrl = {};
    FetchRules rules = {};
    /// The college files in place of the NFL's.
    bool isCollege = false;
};

/// About how much a download would transfer at most: all that is lacking or may have changed. It asks no server.
double downloadMegabytes(const std::map<std::string, Fetched>& fetched, const DownloadRequest& request);

/// Brings the database up to date. What is already there and cannot have changed is left alone, so this
/// also continues a download that was stopped. A file that fails is reported as refused, and its last good copy stays.
/// `playersReady` is called once everything but the plays is in.
void download(const std::filesystem::path& database, const DownloadRequest& request, const ReportFile& report,
              const std::function<void()>& playersReady = {}, const Task& task = {});

} // namespace hashmark
