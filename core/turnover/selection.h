#pragma once

#include "numerics/rates.h"
#include "turnover/risk_model.h"
#include "turnover/study.h"

namespace hashmark {

/// Plays with the out-of-sample risk of each snap.
struct RatedPlays {
    PlayBook book;
    std::vector<Risk> risks;
    /// Those that have risks. A first season with very few plays has none.
    std::vector<int> seasons;
};

/// A stretch of games, and which of their plays count.
struct Span {
    int firstSeason = 0;
    int lastSeason = 0;
    int firstWeek = 1;
    int lastWeek = 99;
    /// Unless zero, only each team's last so many of those games.
    std::size_t lastGames = 0;
    bool withPlayoffs = true;
    bool withGarbageTime = true;
    Call call = Call::Both;
};

enum class Side : std::uint8_t { Offence, Defence };

/// One unit of one team.
struct Focus {
    TeamNumber team = 0;
    Side side = Side::Offence;
    /// Unless nobody, only the snaps of this quarterback: the team's own, or on defence the opponent's.
    PersonNumber quarterback = nobody;
};

/// Giveaways, against what an average team would have lost on the same calls in the same situations.
struct Tally {
    std::size_t plays = 0;
    std::size_t giveaways = 0;
    double expected = 0;

    /// The team's true rate over the league's, pulled toward 1 as far as so few giveaways call for.
    [[nodiscard]] RateRatio ratio() const;
    [[nodiscard]] double chanceOfSoExtreme() const;
};

/// Fewer expected giveaways than this are not worth a chart.
inline constexpr double minExpectedToChart = 4;

/// The snaps of a span.
class Selection {
public:
    /// `plays` must outlive this object.
    Selection(const RatedPlays& plays, const Span& span);

    [[nodiscard]] const RatedPlays& plays() const { return m_plays; }
    [[nodiscard]] const Span& span() const { return m_span; }
    [[nodiscard]] const std::vector<const BookedGame*>& gamesOf(TeamNumber team) const { return m_games[team]; }
    [[nodiscard]] std::vector<SnapNumber> snapsOf(const Focus& focus) const;
    [[nodiscard]] Tally tally(std::span<const SnapNumber> snaps) const;
    [[nodiscard]] double expected(SnapNumber snap) const;

private:
    const RatedPlays& m_plays;
    Span m_span;
    std::vector<std::vector<const BookedGame*>> m_games;
    /// By season from the first, then by call: what makes the league's expected giveaways equal its real ones.
    std::vector<std::array<double, 2>> m_levels;
};

} // namespace hashmark
