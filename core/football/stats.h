#pragma once

#include "football/group.h"
#include "football/team_stats.h"

#include <stdexcept>
#include <string>

namespace hashmark {

/// A player statistic: its row in the catalogue. Write one as `"pass_yds"_stat`.
enum class Stat : std::uint8_t {};

inline constexpr int lateWeeks = 6;

enum class StatKind : std::uint8_t {
    Games,   ///< Grows with the season's length, which also caps it.
    Count,   ///< A whole number of events.
    Shared,  ///< A count in which players split an event.
    Yards,   ///< A total that can be negative.
    Value,   ///< A share of a fixed total, the same in a season of any length.
    Honour,  ///< 0 or 1; its projection is a chance.
    Longest, ///< A maximum.
    Late,    ///< A total over the last `lateWeeks` weeks, which only models read.
};

struct StatInfo {
    std::string_view key;
    /// For a column header, and for a sentence.
    std::string_view label;
    std::string_view noun;
    std::string_view definition;
    StatKind kind;
    /// The groups for which it is shown and projected.
    GroupSet groups;
    /// The team statistic whose stadium factor it takes.
    std::optional<TeamStat> venue = {};
    /// The key of a statistic that it cannot exceed.
    std::string_view atMost = {};

    /// Whether it piles up game by game, and so depends on the era and the season's length.
    [[nodiscard]] constexpr bool isVolume() const {
        return kind == StatKind::Count || kind == StatKind::Shared || kind == StatKind::Yards;
    }
    [[nodiscard]] constexpr bool hasPerGame() const { return isVolume() || kind == StatKind::Value; }
    [[nodiscard]] constexpr bool isWhole() const {
        return kind != StatKind::Shared && kind != StatKind::Late && key != "fantasy";
    }
};

namespace catalogue {

using enum StatKind;
inline constexpr GroupSet passers{Group::QB};
inline constexpr GroupSet rushers{Group::QB, Group::RB, Group::WR};
inline constexpr GroupSet receivers{Group::RB, Group::WR, Group::TE};
inline constexpr GroupSet scorers = passers | receivers;
inline constexpr GroupSet returners{Group::RB, Group::WR, Group::CB, Group::S};
inline constexpr GroupSet interceptors{Group::Edge, Group::LB, Group::CB, Group::S};
inline constexpr GroupSet kickers{Group::K};
inline constexpr GroupSet punters{Group::P};

/// Every player statistic. Databases store them by position: add new ones at the end.
// clang-format off
inline constexpr auto rows = std::to_array<StatInfo>({
    {"games", "G", "games", "Regular-season games played", Games, everyGroup},
    {"games_started", "GS", "starts", "Regular-season games started", Games, everyGroup, {}, "games"},
    {"av", "AV", "Approximate Value", "Approximate Value: one number for a season's worth at any position. About 3 is a reserve, 7 a starter and 14 a star", Value, everyGroup},
    {"pro_bowl", "PB", "Pro Bowl", "Selected to the Pro Bowl", Honour, everyGroup},
    {"all_pro", "AP", "All-Pro", "First-team All-Pro", Honour, everyGroup},
    {"pass_cmp", "Cmp", "completions", "Passes completed", Count, passers, TeamStat::Completions, "pass_att"},
    {"pass_att", "Att", "pass attempts", "Passes thrown, not counting sacks", Count, passers, TeamStat::PassAttempts},
    {"pass_yds", "Pass yds", "passing yards", "Yards gained on completed passes, before losses on sacks", Yards, passers, TeamStat::PassYards},
    {"pass_td", "Pass TD", "passing touchdowns", "Touchdown passes thrown", Count, passers, TeamStat::Points, "pass_cmp"},
    {"pass_int", "Int", "interceptions thrown", "Passes intercepted by the defence", Count, passers, TeamStat::Interceptions, "pass_att"},
    {"pass_sacked", "Sacked", "sacks taken", "Times tackled behind the line while trying to pass", Count, passers, TeamStat::Sacks},
    {"pass_sack_yds", "Sack yds", "yards lost to sacks", "Yards lost on sacks, as a positive number", Count, passers, TeamStat::Sacks},
    {"rush_att", "Carries", "carries", "Rushing attempts", Count, rushers, TeamStat::RushAttempts},
    {"rush_yds", "Rush yds", "rushing yards", "Yards gained on carries", Yards, rushers, TeamStat::RushYards},
    {"rush_td", "Rush TD", "rushing touchdowns", "Touchdowns scored on carries", Count, rushers, TeamStat::Points, "rush_att"},
    {"targets", "Tgt", "targets", "Passes thrown to him", Count, receivers, TeamStat::PassAttempts},
    {"rec", "Rec", "receptions", "Passes caught", Count, receivers, TeamStat::Completions, "targets"},
    {"rec_yds", "Rec yds", "receiving yards", "Yards gained on catches", Yards, receivers, TeamStat::PassYards},
    {"rec_td", "Rec TD", "receiving touchdowns", "Touchdown passes caught", Count, receivers, TeamStat::Points, "rec"},
    {"fumbles", "Fum", "fumbles", "Fumbles, whichever side recovered", Count, scorers | returners, TeamStat::FumblesLost},
    {"fum_rec", "FR", "fumble recoveries", "Fumbles recovered, his own team's included", Count, defensiveGroups, TeamStat::FumblesLost},
    {"fum_rec_yds", "FR yds", "fumble return yards", "Yards gained after recovering fumbles", Yards, defensiveGroups},
    {"fum_rec_td", "FR TD", "fumble return touchdowns", "Fumbles returned for a touchdown", Count, defensiveGroups, {}, "fum_rec"},
    {"two_pt_made", "2PT", "two-point conversions", "Two-point conversions scored, not thrown", Count, scorers},
    {"punt_ret", "PR", "punt returns", "Punts returned", Count, returners},
    {"punt_ret_yds", "PR yds", "punt return yards", "Yards gained on punt returns", Yards, returners},
    {"punt_ret_td", "PR TD", "punt return touchdowns", "Punts returned for a touchdown", Count, returners, {}, "punt_ret"},
    {"kick_ret", "KR", "kick returns", "Kickoffs returned", Count, returners},
    {"kick_ret_yds", "KR yds", "kick return yards", "Yards gained on kickoff returns", Yards, returners},
    {"kick_ret_td", "KR TD", "kick return touchdowns", "Kickoffs returned for a touchdown", Count, returners, {}, "kick_ret"},
    {"def_int", "Int", "interceptions", "Passes intercepted", Count, interceptors, TeamStat::Interceptions},
    {"def_int_yds", "Int yds", "interception return yards", "Yards gained after interceptions", Yards, interceptors, TeamStat::Interceptions},
    {"def_int_td", "Int TD", "interception touchdowns", "Interceptions returned for a touchdown", Count, interceptors, {}, "def_int"},
    {"pass_defended", "PD", "passes defended", "Passes knocked away or intercepted", Count, defensiveGroups, TeamStat::PassAttempts},
    {"fum_forced", "FF", "forced fumbles", "Fumbles forced", Count, defensiveGroups, TeamStat::FumblesLost},
    {"sacks", "Sacks", "sacks", "Sacks of the quarterback. A shared sack counts as a half", Shared, defensiveGroups, TeamStat::Sacks},
    {"tackles_comb", "Tkl", "tackles", "Solo and assisted tackles together", Count, {}},
    {"tackles_solo", "Solo", "solo tackles", "Tackles credited to him first or alone", Count, defensiveGroups, TeamStat::Plays},
    {"tackles_ast", "Ast", "assisted tackles", "Tackles that he helped a teammate make", Count, defensiveGroups, TeamStat::Plays},
    {"tfl", "TFL", "tackles for loss", "Tackles behind the line of scrimmage", Shared, defensiveGroups, TeamStat::Plays},
    {"qb_hits", "QB hits", "quarterback hits", "Times that he knocked the passer down, sacks included", Count, defensiveGroups, TeamStat::Sacks},
    {"safeties", "Sfty", "safeties", "Safeties scored", Count, defensiveGroups},
    {"fga", "FGA", "field-goal attempts", "Field goals attempted", Count, kickers, TeamStat::Points},
    {"fgm", "FGM", "field goals", "Field goals made", Count, kickers, TeamStat::Points, "fga"},
    {"fga_0_19", "FGA 0-19", "attempts inside 20", "Field goals attempted inside 20 yards", Count, kickers, TeamStat::Points},
    {"fgm_0_19", "FGM 0-19", "field goals inside 20", "Field goals made inside 20 yards", Count, kickers, TeamStat::Points, "fga_0_19"},
    {"fga_20_29", "FGA 20-29", "attempts from 20-29", "Field goals attempted from 20-29 yards", Count, kickers, TeamStat::Points},
    {"fgm_20_29", "FGM 20-29", "field goals from 20-29", "Field goals made from 20-29 yards", Count, kickers, TeamStat::Points, "fga_20_29"},
    {"fga_30_39", "FGA 30-39", "attempts from 30-39", "Field goals attempted from 30-39 yards", Count, kickers, TeamStat::Points},
    {"fgm_30_39", "FGM 30-39", "field goals from 30-39", "Field goals made from 30-39 yards", Count, kickers, TeamStat::Points, "fga_30_39"},
    {"fga_40_49", "FGA 40-49", "attempts from 40-49", "Field goals attempted from 40-49 yards", Count, kickers, TeamStat::Points},
    {"fgm_40_49", "FGM 40-49", "field goals from 40-49", "Field goals made from 40-49 yards", Count, kickers, TeamStat::Points, "fga_40_49"},
    {"fga_50_plus", "FGA 50+", "attempts from 50+", "Field goals attempted from 50+ yards", Count, kickers, TeamStat::Points},
    {"fgm_50_plus", "FGM 50+", "field goals from 50+", "Field goals made from 50+ yards", Count, kickers, TeamStat::Points, "fga_50_plus"},
    {"fg_long", "Long", "longest field goal", "Longest field goal made, in yards", Longest, kickers},
    {"xpa", "XPA", "extra-point attempts", "Extra points attempted", Count, kickers, TeamStat::Points},
    {"xpm", "XPM", "extra points", "Extra points made", Count, kickers, TeamStat::Points, "xpa"},
    {"punts", "Punts", "punts", "Punts kicked, not counting blocked ones", Count, punters},
    {"punt_yds", "Punt yds", "punting yards", "Gross yards of his punts", Yards, punters},
    {"punt_long", "Long", "longest punt", "Longest punt, in yards", Longest, punters},
    {"punts_blocked", "Blk", "blocked punts", "Punts blocked", Count, punters},
    {"snap_games", "Snaps", "games' worth of snaps", "His share of his unit's snaps, summed over his games", Shared, {}},
    {"special_snap_games", "ST snaps", "games' worth of special-teams snaps", "His share of the special teams' snaps, summed over his games", Shared, {}},
    {"late_snap_games", "Late snaps", "late snaps", "His share of his unit's snaps, summed over the last six weeks", Late, {}},
    {"late_games", "Late games", "late games", "His games in the last six weeks, the later ones counting more", Late, {}},
    {"late_yds", "Late yds", "late yards", "Passing, rushing and receiving yards in the last six weeks", Late, {}},
    {"fantasy", "Fantasy", "fantasy points", "Fantasy points, by the scoring that you chose", Yards, scorers | kickers},
});
// clang-format on

} // namespace catalogue

using StatLine = Line<Stat, catalogue::rows.size()>;

constexpr const StatInfo& info(Stat stat) {
    return catalogue::rows[static_cast<std::size_t>(stat)];
}

constexpr std::optional<Stat> statFromKey(std::string_view key) {
    for (std::size_t i = 0; i < catalogue::rows.size(); ++i) {
        if (catalogue::rows[i].key == key) {
            return static_cast<Stat>(i);
        }
    }
    return std::nullopt;
}

consteval Stat operator""_stat(const char* key, std::size_t size) {
    const std::optional<Stat> stat = statFromKey({key, size});
    return stat ? *stat : throw std::invalid_argument("not in the catalogue");
}

std::vector<Stat> allStats();

/// The statistics shown and projected for a group, in catalogue order.
std::vector<Stat> statsOf(Group group);

/// The few statistics that sum up a season in this group, the most telling first.
std::vector<Stat> headlineStats(Group group);

/// The statistics that add up to `total`, if it is such a sum.
std::vector<Stat> partsOf(Stat total);

/// Zero for every total, and missing for the rest: a season in which he recorded nothing.
StatLine blankSeason();

/// Adds a player's line with one team to his line with another. What either lacks stays missing.
void addStint(StatLine& total, const StatLine& stint);

} // namespace hashmark
