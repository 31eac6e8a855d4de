#pragma once

#include "turnover/play_book.h"

#include <functional>
#include <memory>

namespace hashmark {

/// How an offence, its quarterback and a defence have been playing, and the league's rates, as known before a snap.
struct Form {
    static constexpr std::size_t signalCount = 21;

    /// Each a shrunken running rate relative to the league's, so that zero is average. The last is how little the
    /// quarterback has played lately.
    std::array<float, signalCount + 1> edges{};
    /// The league's running giveaway rate, on runs and then on passes.
    std::array<float, 2> leagueRisk{};
};

/// Keeps the running rates as plays go by.
class FormTracker {
public:
    /// Runs through the games up to the end of `lastSeason`, telling `beforeSnap`, if given, of each snap before it is
    /// learned from. `book` must outlive this object.
    FormTracker(const PlayBook& book, int lastSeason,
                const std::function<void(SnapNumber, const FormTracker&)>& beforeSnap = {});

    [[nodiscard]] Form formOf(TeamNumber offence, PersonNumber quarterback, TeamNumber defence,
                              const Situation& situation) const;
    /// Two average teams today.
    [[nodiscard]] Form average() const;
    /// Fades every record, as the months between seasons do.
    void passOffSeason();

private:
    struct Rate {
        float sum = 0;
        float count = 0;
    };
    using Rates = std::array<Rate, Form::signalCount>;

    void learn(const Snap& snap);
    void closeWeek();

    const PlayBook& m_book;
    std::vector<Rates> m_teams;
    /// Indexed by person, for those who have played quarterback.
    std::vector<std::unique_ptr<Rates>> m_quarterbacks;
    /// Games of one week are played at once, so the league's rates move only when it ends.
    Rates m_week{};
    Rates m_league{};
    std::array<float, Form::signalCount> m_leagueMeans{};
};

/// The form before every snap through `lastSeason`.
std::vector<Form> formBeforeEachSnap(const PlayBook& book, int lastSeason);

} // namespace hashmark
