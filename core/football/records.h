#pragma once

#include "football/college_records.h"
#include "football/franchise.h"
#include "football/player_id.h"
#include "football/plays.h"
#include "football/stats.h"

#include <tuple>
#include <variant>

/// The rows that sources supply and that the store keeps.
///
/// Each type lists its columns once, in `fields`. Parsing, storing, merging and fingerprinting all walk that list.
/// Empty text, an empty optional and a missing number all mean "not recorded".
namespace hashmark {

struct PlayerRecord {
    static constexpr std::string_view table = "players";

    PlayerId player;
    std::string pfrId, gsisId, espnId, esbId, collegeId;
    std::string name, birthDate, college, careerPosition, nflversePosition;
    std::optional<int> height, weight, draftYear, draftRound, draftPick, firstSeason, combineYear;
    TeamCode draftTeam;
    std::optional<float> forty, bench, vertical, broadJump, cone, shuttle;

    [[nodiscard]] auto key() const { return std::tie(player); }

    static void fields(auto&& field) {
        using R = PlayerRecord;
        using namespace rules;
        field("player_id", &R::player, rules::player);
        field("pfr_id", &R::pfrId, any);
        field("name", &R::name, required(any));
        field("birth_date", &R::birthDate, date);
        field("height_in", &R::height, between(55, 90));
        field("weight_lb", &R::weight, between(100, 500));
        field("college", &R::college, any);
        field("draft_year", &R::draftYear, year);
        field("draft_round", &R::draftRound, between(1, 40));
        field("draft_pick", &R::draftPick, between(1, 100'000));
        field("draft_team", &R::draftTeam, Rule{Team});
        field("first_season", &R::firstSeason, year);
        field("pfr_career_pos", &R::careerPosition, keyword);
        field("gsis_id", &R::gsisId, any);
        field("espn_id", &R::espnId, Rule{Id});
        field("esb_id", &R::esbId, any);
        field("nflverse_pos", &R::nflversePosition, keyword);
        field("cfb_id", &R::collegeId, any);
        field("combine_year", &R::combineYear, year);
        field("combine_forty", &R::forty, between(3.5, 8));
        field("combine_bench", &R::bench, between(0, 70));
        field("combine_vertical", &R::vertical, between(10, 60));
        field("combine_broad_jump", &R::broadJump, between(50, 170));
        field("combine_cone", &R::cone, between(5, 12));
        field("combine_shuttle", &R::shuttle, between(3, 8));
    }
};

/// A player's regular season, summed over his teams.
struct SeasonRecord {
    static constexpr std::string_view table = "player_seasons";

    PlayerId player;
    int season = 0;
    std::string name;
    /// The one with most of his games, then all of them, separated by semicolons.
    TeamCode team;
    std::string teams;
    std::optional<int> age, experience;
    std::string position, starterPosition;
    StatLine stats;
    /// Of several, the one with which he began the season.
    TeamCode firstTeam = {};

    [[nodiscard]] auto key() const { return std::tie(player, season); }

    static void fields(auto&& field) {
        using R = SeasonRecord;
        using namespace rules;
        field("player_id", &R::player, rules::player);
        field("season", &R::season, rules::season);
        field("name", &R::name, any);
        field("team", &R::team, Rule{Team});
        field("teams", &R::teams, Rule{Teams});
        field("age", &R::age, between(16, 60));
        field("years_exp", &R::experience, between(-5, 40));
        field("pos", &R::position, keyword);
        field("starter_pos", &R::starterPosition, keyword);
        field("stats", &R::stats, any);
        field("first_team", &R::firstTeam, Rule{Team});
    }
};

/// The part of a player's season that he spent with one team.
struct StintRecord {
    static constexpr std::string_view table = "player_stints";

    PlayerId player;
    int season = 0;
    TeamCode team;
    std::string position;
    StatLine stats;
    std::string name = {};
    std::optional<int> age = {}, experience = {}, firstWeek = {};

    [[nodiscard]] auto key() const { return std::tie(player, season, team); }

    static void fields(auto&& field) {
        using R = StintRecord;
        field("player_id", &R::player, rules::player);
        field("season", &R::season, rules::season);
        field("team", &R::team, rules::team);
        field("pos", &R::position, rules::keyword);
        field("stats", &R::stats, rules::any);
        field("name", &R::name, rules::any);
        field("age", &R::age, rules::between(16, 60));
        field("years_exp", &R::experience, rules::between(-5, 40));
        field("first_week", &R::firstWeek, rules::between(1, 30));
    }
};

/// One player's rows with one team in a weekly file, of statistics or of snap counts, summed over the regular season.
struct WeeksRecord {
    static constexpr std::string_view table = "player_weeks";

    PlayerId player;
    int season = 0;
    TeamCode team;
    /// Bit w is set if the file has him in week w.
    std::int64_t weeks = 0;
    std::string name, position;
    StatLine stats;

    static void fields(auto&& field) {
        using R = WeeksRecord;
        field("player_id", &R::player, rules::any);
        field("season", &R::season, rules::any);
        field("team", &R::team, rules::any);
        field("weeks", &R::weeks, rules::any);
        field("name", &R::name, rules::any);
        field("pos", &R::position, rules::any);
        field("stats", &R::stats, rules::any);
    }
};

/// A place on a roster, which is no proof of having played.
struct RosterRecord {
    static constexpr std::string_view table = "rosters";

    PlayerId player;
    int season = 0;
    TeamCode team;
    std::string name, position, status;
    std::optional<int> experience, draftPick;

    [[nodiscard]] auto key() const { return std::tie(player, season, team); }

    static void fields(auto&& field) {
        using R = RosterRecord;
        field("player_id", &R::player, rules::any);
        field("season", &R::season, rules::any);
        field("team", &R::team, rules::any);
        field("name", &R::name, rules::any);
        field("pos", &R::position, rules::any);
        field("status", &R::status, rules::any);
        field("years_exp", &R::experience, rules::any);
        field("draft_pick", &R::draftPick, rules::any);
    }
};

struct FranchiseRecord {
    static constexpr std::string_view table = "franchises";

    TeamCode team;
    std::string name;
    /// 0xRRGGBB.
    std::optional<int> colour;

    [[nodiscard]] auto key() const { return std::tie(team); }

    static void fields(auto&& field) {
        field("team", &FranchiseRecord::team, rules::any);
        field("name", &FranchiseRecord::name, rules::any);
        field("colour", &FranchiseRecord::colour, rules::any);
    }
};

struct TeamSeasonRecord {
    static constexpr std::string_view table = "team_seasons";

    int season = 0;
    TeamCode team;
    std::string name, headCoach, front, offensiveCoordinator, defensiveCoordinator;
    std::optional<int> games, wins, losses, ties, pointsFor, pointsAgainst;
    std::optional<float> offensiveSrs, defensiveSrs;
    TeamLine offence, opponents;

    [[nodiscard]] auto key() const { return std::tie(season, team); }

    static void fields(auto&& field) {
        using R = TeamSeasonRecord;
        using namespace rules;
        field("season", &R::season, rules::season);
        field("team", &R::team, rules::team);
        field("team_name", &R::name, any);
        field("head_coach", &R::headCoach, any);
        field("games", &R::games, between(0, 25));
        field("wins", &R::wins, between(0, 25));
        field("losses", &R::losses, between(0, 25));
        field("ties", &R::ties, between(0, 25));
        field("points_for", &R::pointsFor, count);
        field("points_against", &R::pointsAgainst, count);
        field("osrs", &R::offensiveSrs, between(-99, 99));
        field("dsrs", &R::defensiveSrs, between(-99, 99));
        field("starting_front", &R::front, Rule{Alignment});
        field("off_coordinator", &R::offensiveCoordinator, any);
        field("def_coordinator", &R::defensiveCoordinator, any);
        field("offence", &R::offence, prefixed("off_"));
        field("opponents", &R::opponents, prefixed("opp_"));
    }
};

struct GameRecord {
    static constexpr std::string_view table = "games";

    std::string game;
    int season = 0;
    std::optional<int> week, homeScore, awayScore, neutral;
    /// "REG", or the playoff round.
    std::string type;
    TeamCode home, away;
    std::string date, stadium, roof, surface, homeCoach, awayCoach;
    std::optional<float> temperature, wind, spread, total;
    TeamLine homeStats, awayStats;

    [[nodiscard]] auto key() const { return std::tie(game); }

    static void fields(auto&& field) {
        using R = GameRecord;
        using namespace rules;
        field("game_id", &R::game, required(keyword));
        field("season", &R::season, rules::season);
        field("week", &R::week, between(0, 30));
        field("game_type", &R::type, keyword);
        field("date", &R::date, rules::date);
        field("home_team", &R::home, team);
        field("away_team", &R::away, team);
        field("home_score", &R::homeScore, between(0, 250));
        field("away_score", &R::awayScore, between(0, 250));
        field("neutral", &R::neutral, Rule{Flag});
        field("stadium", &R::stadium, any);
        field("roof", &R::roof, keyword);
        field("surface", &R::surface, keyword);
        field("temp", &R::temperature, between(-60, 140));
        field("wind", &R::wind, between(0, 150));
        field("spread_line", &R::spread, between(-99, 99));
        field("total_line", &R::total, between(0, 200));
        field("home_coach", &R::homeCoach, any);
        field("away_coach", &R::awayCoach, any);
        field("home_stats", &R::homeStats, prefixed("home_"));
        field("away_stats", &R::awayStats, prefixed("away_"));
    }
};

/// One team's side of a game.
struct TeamGameRecord {
    static constexpr std::string_view table = "team_games";

    std::string game;
    int season = 0;
    std::optional<int> week, pointsAgainst;
    TeamCode team, opponent;
    /// "HOME", "AWAY" or "NEUTRAL".
    std::string site;
    std::string type, date, coach;
    TeamLine stats;

    [[nodiscard]] auto key() const { return std::tie(game, team); }

    static void fields(auto&& field) {
        using R = TeamGameRecord;
        using namespace rules;
        field("game_id", &R::game, required(keyword));
        field("season", &R::season, rules::season);
        field("week", &R::week, between(0, 30));
        field("game_type", &R::type, keyword);
        field("date", &R::date, rules::date);
        field("team", &R::team, rules::team);
        field("opponent", &R::opponent, rules::team);
        field("site", &R::site, keyword);
        field("coach", &R::coach, any);
        field("points_against", &R::pointsAgainst, between(0, 250));
        field("stats", &R::stats, any);
    }
};

/// The plays of one game, in the order in which they were run.
struct GamePlays {
    static constexpr std::string_view table = "plays";

    std::string game;
    int season = 0;
    int week = 0;
    bool isPlayoff = false;
    std::string date;
    TeamCode home, away;
    /// Everyone whom the plays name: a GSIS id, which may be empty, and a short name such as "J.Able".
    TextList personIds, personNames;
    std::vector<Play> plays;
    /// One for each play.
    TextList descriptions;

    static void fields(auto&& field) {
        using R = GamePlays;
        using namespace rules;
        field("game_id", &R::game, any);
        field("season", &R::season, any);
        field("week", &R::week, any);
        field("playoff", &R::isPlayoff, any);
        field("date", &R::date, any);
        field("home_team", &R::home, any);
        field("away_team", &R::away, any);
        field("person_ids", &R::personIds, any);
        field("person_names", &R::personNames, any);
        field("plays", &R::plays, any);
        field("descriptions", &R::descriptions, any);
    }
};

/// The rows of one file.
using RecordBatch =
    std::variant<std::vector<PlayerRecord>, std::vector<TeamSeasonRecord>, std::vector<GameRecord>,
                 std::vector<TeamGameRecord>, std::vector<SeasonRecord>, std::vector<StintRecord>,
                 std::vector<GamePlays>, std::vector<WeeksRecord>, std::vector<RosterRecord>,
                 std::vector<FranchiseRecord>, std::vector<CollegePlayerRecord>, std::vector<CollegeSeasonRecord>,
                 std::vector<SchoolRecord>, std::vector<CollegeGameRecord>, std::vector<AwardRecord>,
                 std::vector<CollegeLinkRecord>>;

inline std::string_view tableOf(const RecordBatch& batch) {
    return std::visit([]<class Record>(const std::vector<Record>&) { return Record::table; }, batch);
}

/// As the file counts them: for plays, not their games.
inline std::size_t rowCount(const RecordBatch& batch) {
    std::size_t count = 0;
    if (const auto* games = std::get_if<std::vector<GamePlays>>(&batch)) {
        std::ranges::for_each(*games, [&](const GamePlays& game) { count += game.plays.size(); });
        return count;
    }
    return std::visit([](const auto& rows) { return rows.size(); }, batch);
}

/// Another id of a player.
struct PlayerAlias {
    static constexpr std::string_view table = "player_aliases";

    PlayerId alias, player;

    static void fields(auto&& field) {
        field("alias", &PlayerAlias::alias, rules::player);
        field("player_id", &PlayerAlias::player, rules::player);
    }
};

enum class Level : std::uint8_t { Nfl, College };

struct SeasonInfo {
    static constexpr std::string_view table = "seasons";

    Level level = Level::Nfl;
    int season = 0;
    /// Each team's regular-season games.
    int games = 0;
    /// Whether player statistics reach to its end.
    bool finished = false;

    static void fields(auto&& field) {
        field("level", &SeasonInfo::level, rules::any);
        field("season", &SeasonInfo::season, rules::season);
        field("games", &SeasonInfo::games, rules::any);
        field("finished", &SeasonInfo::finished, rules::any);
    }
};

/// Everything known, with one row per key, in key order, and every player under his one `player_id`.
struct ResolvedTables {
    std::vector<PlayerRecord> players;
    std::vector<PlayerAlias> aliases;
    std::vector<SeasonRecord> playerSeasons;
    /// Only of seasons that were split between teams.
    std::vector<StintRecord> stints;
    std::vector<TeamSeasonRecord> teamSeasons;
    std::vector<GameRecord> games;
    std::vector<TeamGameRecord> teamGames;
    std::vector<SeasonInfo> seasons;
    std::vector<FranchiseRecord> franchises;
    /// Only of seasons that have no statistics yet. The others were compiled afterwards.
    std::vector<RosterRecord> rosters;
    /// Joined to the players by id once they are resolved, and so not among `forEachTable`.
    std::vector<CollegeSummary> colleges;

    void forEachTable(auto&& use) {
        use(players), use(aliases), use(playerSeasons), use(stints);
        use(teamSeasons), use(games), use(teamGames), use(seasons), use(franchises), use(rosters);
    }
};

inline bool isRegularSeason(std::string_view gameType) {
    return gameType.empty() || gameType.starts_with("REG");
}

} // namespace hashmark
