#include "turnover/profile.h"

namespace hashmark {
namespace {

/// The chance of flagging any situation at all for a team that is just like the league.
constexpr double falseFlagChance = 0.1;

template <class Key>
std::map<Key, Slice> sliceBy(const Selection& selection, std::span<const SnapNumber> snaps,
                             const std::function<Key(const Snap&)>& keyOf) {
    std::map<Key, Slice> slices;
    for (const SnapNumber snap : snaps) {
        slices[keyOf(selection.plays().book.snaps[snap])].snaps.push_back(snap);
    }
    for (auto& [key, slice] : slices) {
        slice.tally = selection.tally(slice.snaps);
    }
    return slices;
}

std::vector<std::vector<SituationSlice>> sliceSituations(const Selection& selection,
                                                         std::span<const SnapNumber> snaps) {
    double kindCount = 0;
    for (const Breakdown& breakdown : breakdowns()) {
        kindCount += static_cast<double>(breakdown.kinds.size());
    }
    std::vector<std::vector<SituationSlice>> result;
    for (const Breakdown& breakdown : breakdowns()) {
        auto slices =
            sliceBy<std::size_t>(selection, snaps, [&](const Snap& snap) { return breakdown.kindOf(snap.situation); });
        result.emplace_back();
        for (std::size_t kind = 0; kind < breakdown.kinds.size(); ++kind) {
            const bool standsOut = slices[kind].tally.chanceOfSoExtreme() < falseFlagChance / kindCount;
            result.back().push_back({std::move(slices[kind]), &breakdown.kinds[kind], standsOut});
        }
    }
    return result;
}

std::int16_t ballCarrier(const Play& play) {
    if (play.kind == PlayKind::Incomplete) {
        return Play::unknown;
    }
    return play.kind == PlayKind::Sack ? play.passer : play.carrier;
}

/// The whole league over the span's seasons.
struct LeagueFumbles {
    /// By kind of play.
    std::array<double, 4> fumbles{}, lost{};
    double carries = 0;
    double carriesFumbled = 0;
    double kickTurnoversPerTeamGame = 0;

    explicit LeagueFumbles(const Selection& selection) {
        const std::span<const BookedGame> games =
            selection.plays().book.gamesOf(selection.span().firstSeason, selection.span().lastSeason);
        for (const BookedGame& game : games) {
            for (const Play& play : game.log.plays) {
                carries += play.kind == PlayKind::Run || play.kind == PlayKind::Complete ? 1 : 0;
                if (play.fumbles + play.returnFumbles > 0) {
                    add(play, static_cast<double>(2 * games.size()));
                }
            }
        }
    }

    void add(const Play& play, double teamGames) {
        if (play.isKick()) {
            kickTurnoversPerTeamGame += (play.turnoversBy(true) + play.turnoversBy(false)) / teamGames;
        } else if (play.isScrimmage()) {
            fumbles[static_cast<std::size_t>(play.kind)] += play.fumbles;
            lost[static_cast<std::size_t>(play.kind)] += play.fumblesLost;
            carriesFumbled += play.kind == PlayKind::Run || play.kind == PlayKind::Complete ? play.fumbles : 0;
        }
    }
};

void countFumbles(TeamProfile& profile, const PlayBook& book, const LeagueFumbles& league) {
    for (const SnapNumber number : profile.overall.snaps) {
        const BookedGame& game = book.games[book.snaps[number].game];
        const Play& play = book.playOf(book.snaps[number]);
        const PersonNumber carrier = game.person(ballCarrier(play));
        if (carrier != nobody) {
            profile.carriers[carrier].touches.push_back(number);
        }
        if (play.fumbles == 0) {
            continue;
        }
        const auto kind = static_cast<std::size_t>(play.kind);
        profile.luck.fumbles += static_cast<std::size_t>(play.fumbles);
        profile.luck.lost += static_cast<std::size_t>(play.fumblesLost);
        profile.luck.expectedLost += play.fumbles * league.lost[kind] / league.fumbles[kind];
        if (const PersonNumber fumbler = play.fumbler != Play::unknown ? game.person(play.fumbler) : carrier;
            fumbler != nobody) {
            CarrierLine& line = profile.carriers[fumbler];
            ++line.fumbles;
            line.lost += play.fumblesLost > 0 ? 1 : 0;
            if (fumbler != carrier) {
                line.touches.push_back(number); // A dropped snap or hand-off.
            }
        }
    }
    profile.fumblesPerTouch = league.carriesFumbled / league.carries;
}

SpecialTeams countSpecialTeams(const Selection& selection, TeamNumber team, const LeagueFumbles& league) {
    SpecialTeams result;
    for (const BookedGame* game : selection.gamesOf(team)) {
        result.usual += league.kickTurnoversPerTeamGame;
        for (const Play& play : game->log.plays) {
            result.lost += static_cast<std::size_t>(play.isKick() ? play.turnoversBy(game->teams[0] == team) : 0);
            result.won += static_cast<std::size_t>(play.isKick() ? play.turnoversBy(game->teams[0] != team) : 0);
        }
    }
    return result;
}

} // namespace

std::vector<const SituationSlice*> TeamProfile::keySituations() const {
    const auto shrunk = [](const Tally& tally) { return tally.expected * tally.ratio().estimate; };
    const double usualRate = shrunk(overall.tally) / static_cast<double>(overall.tally.plays);
    const auto importance = [&](const SituationSlice& slice) {
        return std::pair(slice.standsOut,
                         slice.standsOut ? -slice.tally.chanceOfSoExtreme()
                                         : shrunk(slice.tally) - usualRate * static_cast<double>(slice.tally.plays));
    };
    // One from each breakdown at most, so that the three are not the same plays told three times.
    std::vector<const SituationSlice*> best;
    for (const std::vector<SituationSlice>& slices : situations) {
        best.push_back(&*std::ranges::max_element(slices, {}, importance));
    }
    std::ranges::stable_sort(best, std::greater(), [&](const SituationSlice* slice) { return importance(*slice); });
    best.resize(3);
    std::erase_if(best, [](const SituationSlice* slice) { return slice->tally.plays == 0; });
    return best;
}

TeamProfile profileTeam(const Selection& selection, const Focus& focus) {
    const RatedPlays& plays = selection.plays();
    TeamProfile profile;
    const std::vector<SnapNumber>& snaps = profile.overall.snaps = selection.snapsOf(focus);
    profile.overall.tally = selection.tally(snaps);
    profile.situations = sliceSituations(selection, snaps);
    profile.games = sliceBy<std::size_t>(selection, snaps, &Snap::game);
    profile.quarterbacks = sliceBy<PersonNumber>(selection, snaps, &Snap::quarterback);
    profile.quarterbacks.erase(nobody);

    const Span& span = selection.span();
    const Selection history(plays, {.firstSeason = plays.seasons.front(),
                                    .lastSeason = plays.seasons.back(),
                                    .withPlayoffs = span.withPlayoffs,
                                    .withGarbageTime = span.withGarbageTime,
                                    .call = span.call});
    profile.seasons = sliceBy<int>(history, history.snapsOf(focus),
                                   [&](const Snap& snap) { return plays.book.games[snap.game].log.season; });

    const LeagueFumbles league(selection);
    countFumbles(profile, plays.book, league);
    profile.specialTeams = countSpecialTeams(selection, focus.team, league);
    return profile;
}

} // namespace hashmark
