#pragma once

#include "football/compact_stats.h"
#include "football/fantasy.h"
#include "football/interned_text.h"
#include "football/position.h"
#include "football/records.h"
#include "football/roster.h"

#include <functional>
#include <map>

namespace hashmark {

struct Stint {
    TeamCode team;
    float games = missing;
    float value = missing;
};

struct PlayerSeason {
    int season = 0;
    /// The team with most of his games. `stints` is empty unless he had several.
    InternedText team;
    std::vector<Stint> stints;
    /// The source's own label, such as "LDE".
    InternedText label;
    Position position;
    /// His age on 31 December, and his years in the league before this one.
    std::optional<int> age;
    std::optional<int> experience;
    CompactStats stats;
    /// Whether his Approximate Value is ours, for want of a published one.
    bool isValueComputed = false;
    /// The team with which he began it.
    InternedText firstTeam = {};
};

struct Player {
    PlayerRecord bio;
    /// Every id that he is known by.
    std::vector<PlayerId> ids;
    /// Oldest first. A season that he missed has no entry.
    std::vector<PlayerSeason> seasons;
    /// Only of one who has played, and whose time in college ended before he did.
    std::optional<CollegeSummary> college = {};

    [[nodiscard]] const PlayerId& id() const { return bio.player; }
    /// The year of his draft, or else of his combine.
    [[nodiscard]] std::optional<int> draftClass() const { return bio.draftYear ? bio.draftYear : bio.combineYear; }
    [[nodiscard]] const PlayerSeason* find(int season) const;
    /// His last season before `season`, or null.
    [[nodiscard]] const PlayerSeason* latestBefore(int season) const;
};

/// A regular-season game that has been played.
struct Game {
    TeamCode home;
    TeamCode away;
    bool neutral = false;
    TeamLine homeStats;
    TeamLine awayStats;
};

/// A game of the schedule, played or not.
struct Fixture {
    int week = 0;
    TeamCode home;
    TeamCode away;
};

struct Season {
    SeasonInfo info;
    std::map<TeamCode, TeamSeasonRecord> teams;
    std::vector<Game> games;
    std::vector<Fixture> schedule;
    /// Until it is finished: each team's games that have player statistics.
    std::map<TeamCode, float> gamesSoFar;
};

/// Everything that a model may know. It never changes once built.
class League {
public:
    League() = default;
    /// Hands over each row of `playerSeasons` in order, so that they need not all be held at once.
    using SeasonFeed = std::function<void(const std::function<void(const SeasonRecord&)>&)>;

    /// Without a feed, the tables' own seasons are read.
    explicit League(ResolvedTables tables, const SeasonFeed& feed = {});

    /// The league as it stood once `season` had been played: it holds nothing later, so no model can use it.
    /// Totals of a season that is not finished are carried to its full length at their pace so far.
    [[nodiscard]] League asOf(int season) const;

    /// Gives a computed Approximate Value to every season without a published one. `values` is by player, then season.
    [[nodiscard]] League withValues(const std::vector<std::vector<float>>& values) &&;

    /// Counts everyone's fantasy points. No fingerprint depends on them.
    [[nodiscard]] League withScoring(const Scoring& scoring) &&;

    /// For a season that has begun, the first team of each who played in it. For the coming one, its roster if that is
    /// loaded. Else empty.
    [[nodiscard]] Roster rosterOf(int season) const;

    /// Everyone who has played, in the order of their ids.
    [[nodiscard]] const std::vector<Player>& players() const { return m_players; }
    [[nodiscard]] const Player* findPlayer(std::string_view id) const;

    /// Those who have not played, but were drafted, went to a combine or are on the coming roster. They have no
    /// seasons.
    [[nodiscard]] const std::vector<Player>& entrants() const { return m_entrants; }
    /// A player or an entrant.
    [[nodiscard]] const Player* findPerson(std::string_view id) const;
    [[nodiscard]] const PlayerRecord& bioOf(std::string_view id) const { return findPerson(id)->bio; }

    [[nodiscard]] const std::map<int, Season>& seasons() const { return m_seasons; }
    [[nodiscard]] const TeamSeasonRecord* findTeam(const TeamCode& team, int season) const;
    /// The team's name in that season, or failing that its present name or its code.
    [[nodiscard]] std::string teamName(const TeamCode& team, int season) const;
    /// Each team's games in a past season, or the number to expect in a coming one.
    [[nodiscard]] int seasonLength(int season) const;

    [[nodiscard]] std::uint32_t colourOf(const TeamCode& team) const;

    [[nodiscard]] bool isFinished(int season) const;
    /// The share of a season that a team has played, or the league for an empty code: 1 once it is finished.
    [[nodiscard]] float shareOfSeasonPlayed(const TeamCode& team, int season) const;
    /// The season after the last finished one, if it has player statistics.
    [[nodiscard]] std::optional<int> seasonInProgress() const;
    /// A season's figures at their pace so far.
    [[nodiscard]] StatLine paceOf(const PlayerSeason& line) const;

    /// The first season with player statistics, and the last that is finished.
    [[nodiscard]] std::optional<int> firstSeason() const { return m_firstSeason; }
    [[nodiscard]] std::optional<int> lastFinishedSeason() const;

    /// Changes whenever anything in `asOf(season)` does.
    [[nodiscard]] std::uint64_t fingerprint(int season) const;

private:
    void addPlayers(ResolvedTables& tables, const SeasonFeed& feed);
    void noteSeason(const PlayerSeason& line);
    void addComingRosters(const ResolvedTables& tables);

    std::vector<Player> m_players, m_entrants;
    std::map<int, Season> m_seasons;
    std::optional<int> m_firstSeason;
    std::map<TeamCode, FranchiseRecord> m_franchises;
    std::map<int, Roster> m_comingRosters;
};

} // namespace hashmark
