#include "turnover/form.h"

namespace hashmark {
namespace {

enum class Owner : std::uint8_t { Quarterback, Offence, Defence };

/// One running rate.
struct Signal {
    Owner owner = Owner::Offence;
    /// Missing for a play that it does not count.
    float (*of)(const Play&, bool quarterbackCarried) = nullptr;
    /// The league's rate until there are plays to measure it by.
    float typical = 0;
    /// In counted plays: how fast the past fades, and how many average plays are mixed in.
    float memory = 0;
    float prior = 0;
    /// If set, it applies only to snaps from this formation: 1 for the shotgun and 0 for under centre.
    std::int8_t formation = Play::unknown;
    /// Whether it starts afresh with each game.
    bool isToday = false;
};

float when(bool counted, bool happened) {
    return counted ? static_cast<float>(happened) : missing;
}

float anyGiveaway(const Play& p, bool) {
    return when(true, p.isGiveaway());
}
float deepPass(const Play& p, bool) {
    return when(p.deep != Play::unknown, p.deep == 1);
}
float passGiveaway(const Play& p, bool) {
    return when(p.isDropback(), p.isGiveaway());
}
float runGiveaway(const Play& p, bool) {
    return when(!p.isDropback(), p.isGiveaway());
}
float interception(const Play& p, bool) {
    return when(p.isDropback(), p.intercepted != 0);
}
float passFumble(const Play& p, bool) {
    return when(p.isDropback(), p.fumbles > 0);
}
float runFumble(const Play& p, bool) {
    return when(!p.isDropback(), p.fumbles > 0);
}
float sack(const Play& p, bool) {
    return when(p.isDropback(), p.kind == PlayKind::Sack);
}
float miss(const Play& p, bool) {
    return when(p.kind == PlayKind::Incomplete || p.kind == PlayKind::Complete, p.kind == PlayKind::Incomplete);
}
float passConversion(const Play& p, bool) {
    return when(p.isDropback(), p.converted());
}
float keeper(const Play& p, bool quarterbackCarried) {
    return when(!p.isDropback(), quarterbackCarried);
}
float shotgunRun(const Play& p, bool) {
    return when(p.shotgun == 1 && p.down < 3, !p.isDropback());
}
float underCentrePass(const Play& p, bool) {
    return when(p.shotgun == 0 && p.down < 3, p.isDropback());
}

using enum Owner;
// The first two also give the league's level.
constexpr std::array<Signal, Form::signalCount> signals{{
    {Offence, runGiveaway, 0.008F, 900, 2500},
    {Offence, passGiveaway, 0.032F, 900, 1200},
    {Offence, runFumble, 0.016F, 900, 1200},
    {Offence, passConversion, 0.33F, 500, 250},
    {Offence, shotgunRun, 0.3F, 250, 40, 1},
    {Offence, underCentrePass, 0.33F, 200, 40, 0},
    {Quarterback, interception, 0.025F, 1800, 900},
    {Quarterback, passFumble, 0.016F, 1800, 900},
    {Quarterback, sack, 0.063F, 1000, 300},
    {Quarterback, miss, 0.37F, 800, 200},
    {Quarterback, passConversion, 0.33F, 900, 250},
    {Quarterback, keeper, 0.11F, 600, 60},
    {Quarterback, deepPass, 0.2F, 600, 100},
    {Offence, anyGiveaway, 0.021F, 1000, 400, Play::unknown, true},
    {Offence, shotgunRun, 0.3F, 1000, 40, 1, true},
    {Offence, underCentrePass, 0.33F, 1000, 40, 0, true},
    {Defence, passGiveaway, 0.032F, 900, 1200},
    {Defence, runFumble, 0.016F, 900, 1500},
    {Defence, sack, 0.063F, 600, 500},
    {Defence, miss, 0.37F, 500, 300},
    {Defence, passConversion, 0.33F, 500, 300},
}};
constexpr std::size_t dropbackSignal = 6;

constexpr float teamKeptOverSummer = 0.6F;
constexpr float quarterbackKeptOverSummer = 0.85F;
/// The league's rates halve their past in about a season and a half.
constexpr float leagueKeptEachWeek = 0.975F;
constexpr float leaguePrior = 2000;
constexpr float seasonedDropbacks = 250;

} // namespace

FormTracker::FormTracker(const PlayBook& book, int lastSeason,
                         const std::function<void(SnapNumber, const FormTracker&)>& beforeSnap)
    : m_book(book), m_teams(book.teams.size()), m_quarterbacks(book.people.size()) {
    const GamePlays* previous = nullptr;
    for (const BookedGame& game : book.gamesOf(0, lastSeason)) {
        if (previous == nullptr || previous->week != game.log.week || previous->season != game.log.season) {
            closeWeek();
        }
        if (previous != nullptr && previous->season != game.log.season) {
            passOffSeason();
        }
        for (SnapNumber number = game.firstSnap; number < game.endSnap; ++number) {
            if (beforeSnap) {
                beforeSnap(number, *this);
            }
            learn(book.snaps[number]);
        }
        for (std::size_t i = 0; i < signals.size(); ++i) {
            if (signals[i].isToday) {
                m_teams[game.teams[0]][i] = m_teams[game.teams[1]][i] = {};
            }
        }
        previous = &game.log;
    }
    closeWeek();
}

void FormTracker::closeWeek() {
    for (std::size_t i = 0; i < signals.size(); ++i) {
        Rate& rate = m_league[i];
        rate = {rate.sum * leagueKeptEachWeek + m_week[i].sum, rate.count * leagueKeptEachWeek + m_week[i].count};
        m_leagueMeans[i] = (rate.sum + leaguePrior * signals[i].typical) / (rate.count + leaguePrior);
    }
    m_week = {};
}

void FormTracker::passOffSeason() {
    const auto fade = [](Rates& rates, float kept) {
        for (Rate& rate : rates) {
            rate = {rate.sum * kept, rate.count * kept};
        }
    };
    for (Rates& rates : m_teams) {
        fade(rates, teamKeptOverSummer);
    }
    for (const std::unique_ptr<Rates>& rates : m_quarterbacks) {
        if (rates) {
            fade(*rates, quarterbackKeptOverSummer);
        }
    }
}

void FormTracker::learn(const Snap& snap) {
    const Play& play = m_book.playOf(snap);
    const BookedGame& game = m_book.games[snap.game];
    const PersonNumber quarterback = play.isDropback() ? game.person(play.passer) : snap.presumedQuarterback;
    if (quarterback != nobody && !m_quarterbacks[quarterback]) {
        m_quarterbacks[quarterback] = std::make_unique<Rates>();
    }
    const std::array owners{quarterback != nobody ? m_quarterbacks[quarterback].get() : nullptr,
                            &m_teams[m_book.offenceOf(snap)], &m_teams[m_book.defenceOf(snap)]};
    const bool quarterbackCarried = quarterback != nobody && game.person(play.carrier) == quarterback;
#pragma GCC unroll 32
    for (std::size_t i = 0; i < signals.size(); ++i) {
        const float value = signals[i].of(play, quarterbackCarried);
        Rates* rates = owners[static_cast<std::size_t>(signals[i].owner)];
        if (isKnown(value) && rates != nullptr) {
            // Kept as the excess over the league of its day, so that a change of era is nobody's form.
            const float kept = 1 - 1 / signals[i].memory;
            (*rates)[i] = {(*rates)[i].sum * kept + value - m_leagueMeans[i], (*rates)[i].count * kept + 1};
            m_week[i] = {m_week[i].sum + value, m_week[i].count + 1};
        }
    }
}

Form FormTracker::average() const {
    return {.leagueRisk = {m_leagueMeans[0], m_leagueMeans[1]}};
}

Form FormTracker::formOf(TeamNumber offence, PersonNumber quarterback, TeamNumber defence,
                         const Situation& situation) const {
    static const Rates unseen{};
    const bool isSeen = quarterback < m_quarterbacks.size() && m_quarterbacks[quarterback];
    const std::array<const Rates*, 3> owners{isSeen ? m_quarterbacks[quarterback].get() : &unseen, &m_teams[offence],
                                             &m_teams[defence]};
    Form form = average();
    for (std::size_t i = 0; i < signals.size(); ++i) {
        const Rate& rate = (*owners[static_cast<std::size_t>(signals[i].owner)])[i];
        if (signals[i].formation == Play::unknown || signals[i].formation == situation.shotgun) {
            form.edges[i] = rate.sum / (rate.count + signals[i].prior) / m_leagueMeans[i];
        }
    }
    // Against his team's own record, so that nobody counts as a novice just because the data has only begun.
    const auto novelty = [](const Rate& rate) { return std::exp(-rate.count / seasonedDropbacks); };
    form.edges.back() =
        quarterback == nobody ? 0 : (novelty((*owners[0])[dropbackSignal]) - novelty(m_teams[offence][1])) / 3;
    return form;
}

std::vector<Form> formBeforeEachSnap(const PlayBook& book, int lastSeason) {
    std::vector<Form> forms;
    forms.reserve(book.snaps.size());
    const FormTracker tracker(book, lastSeason, [&](SnapNumber number, const FormTracker& now) {
        const Snap& snap = book.snaps[number];
        forms.push_back(
            now.formOf(book.offenceOf(snap), snap.presumedQuarterback, book.defenceOf(snap), snap.situation));
    });
    return forms;
}

} // namespace hashmark
