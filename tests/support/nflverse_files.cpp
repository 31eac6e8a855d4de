#include "tests/support/nflverse_files.h"

#include "tests/support/fixtures.h"
#include "tests/support/testing.h"
#include "usecases/listings.h"

namespace hashmark {
namespace {

constexpr int weekOff = 7;

} // namespace

std::string nflverse::schedule() {
    QString text = scheduleHeader;
    for (int week = 1; week <= 18; ++week) {
        text += week == weekOff ? "" : QString("2023_%1_DEN_KC,2023,REG,%1,2023-10-01,DEN,10,KC,20\n").arg(week);
    }
    return text.toStdString();
}

std::string nflverse::weeks(int lastWeek) {
    QString text = weeksHeader;
    for (int week = 1; week <= lastWeek; ++week) {
        text += week == weekOff ? ""
                                : QString("00-0090001,A.Able,Abe Able,WR,2023,%1,REG,KC,0,0,5,8,60\n"
                                          "00-0090002,B.Baker,Bo Baker,QB,2023,%1,REG,DEN,200,1,0,0,0\n")
                                      .arg(week);
    }
    return text.toStdString();
}

std::map<std::string, std::string> nflverse::release() {
    return {{"/players/players.csv.gz",
             gzipped(playersHeader + std::string("00-0090001,Abe Able,AbleAb00,1999-03-04,WR,73,200\n"))},
            {"/schedules/games.csv", schedule()},
            {"/teams/teams_colors_logos.csv", "team_abbr,team_name,team_color\nKC,Kansas City Chiefs,#123456\n"},
            {"/draft_picks/draft_picks.csv",
             "season,round,pick,team,pfr_player_id,pfr_player_name\n2021,2,40,KAN,AbleAb00,Abe Able\n"},
            {"/combine/combine.csv", "season,pfr_id,player_name,ht,wt,forty\n2021,AbleAb00,Abe Able,6-1,200,4.41\n"},
            {"/stats_player/stats_player_week_2023.csv.gz", gzipped(weeks(9))},
            {"/snap_counts/snap_counts_2023.csv",
             snapsHeader + std::string("2023,REG,1,Abe Able,AbleAb00,WR,KC,50,0.8,0,0\n")},
            {"/rosters/roster_2023.csv", rosterHeader + std::string("2023,KC,WR,WR,ACT,Abe Able,00-0090001,,2\n")},
            {"/stats_team/stats_team_week_2023.csv",
             "season,week,team,season_type,opponent_team,passing_yards,carries\n2023,1,KC,REG,DEN,250,20\n"},
            {"/pbp/play_by_play_2023.csv.gz",
             gzipped(playsHeader + std::string("2023_1_DEN_KC,2023,1,KC,DEN,1,1,900,KC,run,1,10,75,0,4,0,0,0,0,,\n"))}};
}

Imported::Imported(const std::vector<std::string>& files, const ImportHints& hints) {
    const auto folder = std::make_shared<Scratch>();
    m_folder = folder;
    for (const std::string& text : files) {
        importFiles(
            *folder / "test.db", std::array{folder->write("file" + std::to_string(reports.size()) + ".csv", text)},
            [&](const FileReport& report) { reports.push_back(report); }, hints);
    }
    m_data.emplace(*folder / "test.db");
}

std::string Imported::of(std::string_view player, int season, std::string_view column) const {
    if (data().imports.empty()) {
        return reports.back().note;
    }
    return careerCell(data(), player, season, column);
}

std::string careerCell(const Dataset& data, std::string_view player, int season, std::string_view column) {
    return lookUp(careerTable(data.identify(player), allStats()), {{"season", std::to_string(season)}}, column);
}

} // namespace hashmark
