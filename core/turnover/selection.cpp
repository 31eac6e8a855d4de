#include "turnover/selection.h"

namespace hashmark {
namespace {

/// How far teams' true rates are taken to stray from what their situations predict.
constexpr double teamSpread = 0.2;
/// A season's level is trusted once it has seen several times this many giveaways.
constexpr double levelPrior = 30;

} // namespace

RateRatio Tally::ratio() const {
    return shrunkRatio(static_cast<double>(giveaways), expected, teamSpread);
}

double Tally::chanceOfSoExtreme() const {
    return hashmark::chanceOfSoExtreme(static_cast<double>(giveaways), expected);
}

Selection::Selection(const RatedPlays& plays, const Span& span)
    : m_plays(plays), m_span(span), m_games(plays.book.teams.size()),
      m_levels(static_cast<std::size_t>(std::max(span.lastSeason - span.firstSeason + 1, 0))) {
    for (const int season : plays.seasons) {
        if (season < span.firstSeason || season > span.lastSeason) {
            continue;
        }
        std::array<double, 2> real{levelPrior, levelPrior};
        std::array<double, 2> expected = real;
        for (const BookedGame& game : plays.book.gamesOf(season, season)) {
            for (SnapNumber number = game.firstSnap; number < game.endSnap; ++number) {
                const auto call = static_cast<std::size_t>(plays.book.snaps[number].isPass);
                real[call] += static_cast<double>(plays.book.snaps[number].isGiveaway);
                expected[call] += plays.risks[number].baseline[call];
            }
            if (game.log.week >= span.firstWeek && game.log.week <= span.lastWeek &&
                (span.withPlayoffs || !game.log.isPlayoff)) {
                m_games[game.teams[0]].push_back(&game);
                m_games[game.teams[1]].push_back(&game);
            }
        }
        m_levels[static_cast<std::size_t>(season - span.firstSeason)] = {real[0] / expected[0], real[1] / expected[1]};
    }
    for (std::vector<const BookedGame*>& games : m_games) {
        if (span.lastGames > 0 && games.size() > span.lastGames) {
            games.erase(games.begin(), games.end() - static_cast<std::ptrdiff_t>(span.lastGames));
        }
    }
}

std::vector<SnapNumber> Selection::snapsOf(const Focus& focus) const {
    std::vector<SnapNumber> numbers;
    for (const BookedGame* game : m_games[focus.team]) {
        const bool offenceIsHome = (game->teams[0] == focus.team) == (focus.side == Side::Offence);
        for (SnapNumber number = game->firstSnap; number < game->endSnap; ++number) {
            const Snap& snap = m_plays.book.snaps[number];
            if ((snap.situation.isHome != 0) == offenceIsHome &&
                m_span.call != (snap.isPass ? Call::Run : Call::Pass) &&
                (m_span.withGarbageTime || !snap.isGarbageTime) &&
                (focus.quarterback == nobody || focus.quarterback == snap.quarterback)) {
                numbers.push_back(number);
            }
        }
    }
    return numbers;
}

double Selection::expected(SnapNumber snap) const {
    const Snap& about = m_plays.book.snaps[snap];
    const auto season = static_cast<std::size_t>(m_plays.book.games[about.game].log.season - m_span.firstSeason);
    return m_plays.risks[snap].baseline[about.isPass ? 1 : 0] * m_levels[season][about.isPass ? 1 : 0];
}

Tally Selection::tally(std::span<const SnapNumber> snaps) const {
    Tally sum{snaps.size()};
    for (const SnapNumber snap : snaps) {
        sum.giveaways += static_cast<std::size_t>(m_plays.book.snaps[snap].isGiveaway);
        sum.expected += expected(snap);
    }
    return sum;
}

} // namespace hashmark
