#pragma once

#include "usecases/dataset.h"
#include "usecases/importing.h"

/// Tiny files in nflverse's layouts, about invented players.
namespace hashmark::nflverse {

inline constexpr const char* playersHeader = "gsis_id,display_name,pfr_id,birth_date,position,height,weight\n";
inline constexpr const char* scheduleHeader =
    "game_id,season,game_type,week,gameday,away_team,away_score,home_team,home_score\n";
inline constexpr const char* weeksHeader =
    "player_id,player_name,player_display_name,position,season,week,season_type,team,passing_yards,carries,receptions,"
    "targets,receiving_yards\n";
inline constexpr const char* snapsHeader =
    "season,game_type,week,player,pfr_player_id,position,team,offense_snaps,offense_pct,defense_snaps,defense_pct\n";
inline constexpr const char* rosterHeader =
    "season,team,position,depth_chart_position,status,full_name,gsis_id,pfr_id,years_exp\n";
inline constexpr const char* playsHeader =
    "game_id,season,week,home_team,away_team,play_id,qtr,quarter_seconds_remaining,posteam,play_type,down,ydstogo,"
    "yardline_100,score_differential,yards_gained,sack,complete_pass,interception,fumble_lost,fumbled_1_team,desc\n";

/// Kansas City and Denver meet in each of 2023's 17 weeks with games, and Abe Able catches 5 passes for 60 yards in
/// each up to `lastWeek`.
std::string schedule();
std::string weeks(int lastWeek);

/// All that a download of 2023 asks for, by its path on the server.
std::map<std::string, std::string> release();

} // namespace hashmark::nflverse

namespace hashmark {

/// Imports each text as a file of its own, in order, into a new database.
class Imported {
public:
    explicit Imported(const std::vector<std::string>& files, const ImportHints& hints = {});

    [[nodiscard]] const Dataset& data() const { return *m_data; }
    /// A cell of `hashmark-cli player`.
    [[nodiscard]] std::string of(std::string_view player, int season, std::string_view column) const;

    std::vector<FileReport> reports;

private:
    std::shared_ptr<void> m_folder;
    std::optional<Dataset> m_data;
};

/// The same of any database.
std::string careerCell(const Dataset& data, std::string_view player, int season, std::string_view column);

} // namespace hashmark
