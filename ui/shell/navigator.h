#pragma once

#include "football/franchise.h"
#include "football/player_id.h"

#include <QObject>

#include <variant>

namespace hashmark {

struct ExplorePlace {
    bool operator==(const ExplorePlace&) const = default;
};

struct PlayersPlace {
    /// Unless empty, the list shows this team's players.
    TeamCode team = {};

    bool operator==(const PlayersPlace&) const = default;
};

struct CardPlace {
    PlayerId player;
    /// The last season known to the card, if it stands in the past.
    std::optional<int> through = {};

    bool operator==(const CardPlace&) const = default;
};

struct ProspectsPlace {
    enum Tab : std::uint8_t { Board, WatchLists, Conferences };

    Tab tab = Board;

    bool operator==(const ProspectsPlace&) const = default;
};

struct ProspectPlace {
    std::string id;

    bool operator==(const ProspectPlace&) const = default;
};

struct ComparePlace {
    bool operator==(const ComparePlace&) const = default;
};

struct TurnoversPlace {
    enum Tab : std::uint8_t { League, Team, Matchup, Game, Situation, Study };

    Tab tab = League;
    /// Empty for the one last looked at, and for its latest game.
    TeamCode team = {};
    std::string game = {};

    bool operator==(const TurnoversPlace&) const = default;
};

struct LabPlace {
    enum Tab : std::uint8_t { Settings, Tune, Backtest, Diagnostics, Runs };

    Tab tab = Settings;

    bool operator==(const LabPlace&) const = default;
};

struct DataPlace {
    bool operator==(const DataPlace&) const = default;
};

using Place = std::variant<ExplorePlace, PlayersPlace, CardPlace, ProspectsPlace, ProspectPlace, ComparePlace,
                           TurnoversPlace, LabPlace, DataPlace>;

/// Where the user is, and where he has been.
class Navigator : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Place& current() const { return m_history[m_position]; }
    [[nodiscard]] bool canStep(int direction) const;

    /// Begins the history anew, at a page that exists whatever the data.
    void startAt(Place place);
    void go(Place place);
    /// Back for -1 and forward for 1, if there is anywhere to go.
    void step(int direction);
    /// Forgets every place for which `isGone` holds.
    void forget(const std::function<bool(const Place&)>& isGone);

signals:
    void moved();

private:
    std::vector<Place> m_history{PlayersPlace()};
    std::size_t m_position = 0;
};

} // namespace hashmark
