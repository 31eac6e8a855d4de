#pragma once

#include "football/player_id.h"
#include "football/rules.h"
#include "football/stats.h"

#include <tuple>

/// The rows of college football, which list their columns as those of records.h do.
namespace hashmark {

/// A player's id is his source's, with its scheme: "espn:123" or "sr:al-able-1". A school's is ESPN's number. A row
/// that only names its school gets the id when it is resolved.
struct CollegePlayerRecord {
    static constexpr std::string_view table = "college_players";

    std::string player, name, position;
    std::optional<int> height, weight;
    std::string espnId, referenceId;

    [[nodiscard]] auto key() const { return std::tie(player); }

    static void fields(auto&& field) {
        using R = CollegePlayerRecord;
        field("player_id", &R::player, rules::any);
        field("name", &R::name, rules::any);
        field("pos", &R::position, rules::any);
        field("height_in", &R::height, rules::any);
        field("weight_lb", &R::weight, rules::any);
        field("espn_id", &R::espnId, rules::any);
        field("cfb_id", &R::referenceId, rules::any);
    }
};

/// A player's season at one school. A place on its roster is enough.
struct CollegeSeasonRecord {
    static constexpr std::string_view table = "college_seasons";

    std::string player;
    int season = 0;
    std::string school, name, position;
    /// From 1 for a freshman.
    std::optional<int> classYear;
    /// The school's games that the statistics cover, and those in which he recorded one.
    std::optional<int> teamGames, gamesWithStats;
    StatLine stats;

    [[nodiscard]] auto key() const { return std::tie(player, season, school); }

    static void fields(auto&& field) {
        using R = CollegeSeasonRecord;
        field("player_id", &R::player, rules::any);
        field("season", &R::season, rules::any);
        field("school_id", &R::school, rules::any);
        field("name", &R::name, rules::any);
        field("pos", &R::position, rules::any);
        field("class_year", &R::classYear, rules::any);
        field("team_games", &R::teamGames, rules::any);
        field("games_with_stats", &R::gamesWithStats, rules::any);
        field("stats", &R::stats, rules::any);
    }
};

struct SchoolRecord {
    static constexpr std::string_view table = "college_teams";

    /// Nothing for a list of schools that names no season.
    std::optional<int> year;
    std::string school, schoolName, conference;
    std::optional<int> games, pointsFor, pointsAgainst;

    [[nodiscard]] auto key() const { return std::tie(year, school); }

    static void fields(auto&& field) {
        using R = SchoolRecord;
        field("season", &R::year, rules::any);
        field("school_id", &R::school, rules::any);
        field("school", &R::schoolName, rules::any);
        field("conference", &R::conference, rules::any);
        field("games", &R::games, rules::any);
        field("points_for", &R::pointsFor, rules::any);
        field("points_against", &R::pointsAgainst, rules::any);
    }
};

/// One school's side of a game.
struct CollegeGameRecord {
    static constexpr std::string_view table = "college_games";

    int season = 0;
    std::string game, school;
    /// "HOME", "AWAY" or "NEUTRAL".
    std::string site;
    TeamLine stats;

    [[nodiscard]] auto key() const { return std::tie(season, game, school); }

    static void fields(auto&& field) {
        using R = CollegeGameRecord;
        field("season", &R::season, rules::any);
        field("game_id", &R::game, rules::any);
        field("school_id", &R::school, rules::any);
        field("site", &R::site, rules::any);
        field("stats", &R::stats, rules::any);
    }
};

enum class Award : std::uint8_t { Consensus, AllAmerica, AllConference };
inline constexpr std::array everyAward{Award::Consensus, Award::AllAmerica, Award::AllConference};
inline constexpr auto awardKeys =
    std::to_array<std::string_view>({"consensus_all_america", "all_america", "all_conference"});

struct AwardRecord {
    static constexpr std::string_view table = "college_awards";

    std::string player;
    int season = 0;
    Award award = Award::Consensus;
    /// 1 for the first team.
    int tier = 1;

    [[nodiscard]] auto key() const { return std::tie(player, season, award, tier); }

    static void fields(auto&& field) {
        field("player_id", &AwardRecord::player, rules::any);
        field("season", &AwardRecord::season, rules::any);
        field("award", &AwardRecord::award, rules::any);
        field("tier", &AwardRecord::tier, rules::any);
    }
};

/// Who a college player became. Only those who reached the NFL have one, so no model may read it as an input.
struct CollegeLinkRecord {
    static constexpr std::string_view table = "college_links";

    std::string player, pfrId, gsisId;
    std::optional<int> draftYear, draftPick;

    [[nodiscard]] auto key() const { return std::tie(player); }

    static void fields(auto&& field) {
        using R = CollegeLinkRecord;
        field("player_id", &R::player, rules::any);
        field("pfr_id", &R::pfrId, rules::any);
        field("gsis_id", &R::gsisId, rules::any);
        field("draft_year", &R::draftYear, rules::any);
        field("draft_pick", &R::draftPick, rules::any);
    }
};

/// All that the NFL's projections know of a player's time in college.
struct CollegeSummary {
    static constexpr std::string_view table = "player_colleges";

    PlayerId player;
    int lastSeason = 0;
    /// His share of his school's production at his kind of position, in his last season and in his best.
    float lastShare = 0, bestShare = 0;

    static void fields(auto&& field) {
        field("player_id", &CollegeSummary::player, rules::any);
        field("last_season", &CollegeSummary::lastSeason, rules::any);
        field("last_share", &CollegeSummary::lastShare, rules::any);
        field("best_share", &CollegeSummary::bestShare, rules::any);
    }
};

/// One row per key, in key order.
struct CollegeTables {
    std::vector<CollegePlayerRecord> players;
    std::vector<CollegeSeasonRecord> seasons;
    std::vector<SchoolRecord> schools;
    std::vector<CollegeGameRecord> games;
    std::vector<AwardRecord> awards;
    std::vector<CollegeLinkRecord> links;

    void forEachTable(auto&& use) { use(players), use(seasons), use(schools), use(games), use(awards), use(links); }
};

inline bool isCollegeTable(std::string_view table) {
    return table.starts_with("college_");
}

} // namespace hashmark
