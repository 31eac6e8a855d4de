#include "ingest/download/releases.h"

#include <array>
#include <span>

namespace hashmark {
namespace {

struct Series {
    std::string_view tag, name, kind;
    /// Zero for one file of all seasons.
    int firstSeason;
    double megabytes;
    std::string_view baseUrl = nflverseBaseUrl;
};

constexpr auto allSeries = std::to_array<Series>({
    {"players", "players", "players", 0, 2.5},
    {"schedules", "games", "games", 0, 0.6},
    {"teams", "teams_colors_logos", "franchises", 0, 0.1},
    {"draft_picks", "draft_picks", "players", 0, 0.6},
    {"combine", "combine", "players", 0, 0.9},
    {"stats_player", "stats_player_week_", "player_weeks", firstNflverseSeason, 1.2},
    {"snap_counts", "snap_counts_", "player_weeks", 2012, 2.4},
    {"rosters", "roster_", "rosters", firstNflverseSeason, 0.9},
    {"stats_team", "stats_team_week_", "team_games", firstNflverseSeason, 0.1},
    {"pbp", "play_by_play_", "plays", firstNflverseSeason, 18},
});

constexpr auto collegeSeries = std::to_array<Series>({
    {"schedules/csv", "cfb_schedules_", "college_games", firstCollegeSeason, 0.5, cfbfastrBaseUrl},
    {"rosters/csv", "cfb_rosters_", "college_seasons", firstCollegeSeason, 3, cfbfastrBaseUrl},
    {"espn_cfb_schedules", "cfb_schedule_", "college_games", firstCollegeSeason, 0.1, sportsdataverseBaseUrl},
    {"espn_cfb_player_box", "player_box_", "college_seasons", firstCollegeSeason, 1.5, sportsdataverseBaseUrl},
    {"espn_cfb_team_box", "team_box_", "college_games", firstCollegeSeason, 0.1, sportsdataverseBaseUrl},
    {"espn_cfb_drives", "drives_", "college_games", firstCollegeSeason, 0.7, sportsdataverseBaseUrl},
    {"espn_cfb_rosters", "rosters_", "college_seasons", firstCollegeSeason, 2, sportsdataverseBaseUrl},
    {"espn_cfb_game_rosters", "game_rosters_", "college_seasons", firstCollegeSeason, 12, sportsdataverseBaseUrl},
});

} // namespace

std::vector<std::string> ReleaseFile::fileNames() const {
    if (baseUrl == cfbfastrBaseUrl) {
        return {name + ".csv"};
    }
    // Older files were published only unpacked, and college rosters under two names.
    std::vector<std::string> names{name + ".csv.gz", name + ".csv"};
    if (tag == "espn_cfb_rosters") {
        names.insert(names.end(), {"cfb_" + name + ".csv.gz", "cfb_" + name + ".csv"});
    }
    return names;
}

std::vector<ReleaseFile> releaseFiles(int firstSeason, int lastSeason, bool isCollege) {
    std::vector<ReleaseFile> files;
    for (const Series& series : isCollege ? std::span<const Series>(collegeSeries) : allSeries) {
        if (series.firstSeason == 0) {
            files.push_back({series.tag, std::string(series.name), {}, series.kind, series.megabytes});
            continue;
        }
        for (int season = lastSeason; season >= std::max(firstSeason, series.firstSeason); --season) {
            files.push_back({series.tag, std::string(series.name) + std::to_string(season), season, series.kind,
                             series.megabytes, series.baseUrl});
        }
    }
    return files;
}

int currentSeason(std::chrono::year_month_day today) {
    return static_cast<int>(today.year()) - (today.month() < std::chrono::March ? 1 : 0);
}

bool mayHaveChanged(const ReleaseFile& file, std::chrono::year_month_day fetched, std::chrono::year_month_day today) {
    using namespace std::chrono;
    return !file.season || file.season >= currentSeason(fetched) || sys_days(today) - sys_days(fetched) > days(180);
}

} // namespace hashmark
