#pragma once

#include "store/imports.h"
#include "store/user_settings.h"
#include "usecases/player_index.h"

namespace hashmark {

/// Where the user's own data and the demo league are kept unless another file is named.
std::filesystem::path defaultDatabasePath();
std::filesystem::path demoDatabasePath();

/// The user's fantasy league.
struct FantasyLeague {
    /// The starting places, for which the settings are named "fantasy QB" and so on.
    static constexpr auto slotNames =
        std::to_array<std::string_view>({"QB", "RB", "WR", "TE", "K", "Flex", "Superflex"});

    static constexpr int fewestTeams = 2, mostTeams = 32, mostStarters = 9;

    FantasyLeague() = default;
    explicit FantasyLeague(const UserSettings& settings);
    [[nodiscard]] UserSettings toSettings() const;

    /// As `Scoring` reads it.
    std::string scoring = "half";
    int teams = 12;
    std::array<int, slotNames.size()> places{1, 2, 3, 1, 1, 1, 0};
};

/// What one database held when it was read. It never changes, so any thread may use it.
class Dataset {
public:
    /// A file that does not exist gives an empty dataset, and is not created.
    explicit Dataset(std::filesystem::path file, const Task& task = {});
    Dataset(const Dataset&) = delete;
    Dataset& operator=(const Dataset&) = delete;

    /// Whether this is the demo league.
    [[nodiscard]] bool isFictional() const;
    [[nodiscard]] bool hasPlays() const;
    [[nodiscard]] bool hasCollege() const;
    /// The last finished season. Throws, saying how to get data, if there is none.
    [[nodiscard]] int lastSeason() const;
    /// Throws, saying how to get data, if there are no players.
    [[nodiscard]] const Player& identify(std::string_view nameOrId) const;

    /// Every team of the latest season that has any, by code, with its name.
    [[nodiscard]] std::map<TeamCode, std::string> teams() const;

    std::filesystem::path path;
    std::vector<Import> imports;
    std::map<std::string, Fetched> fetched;
    UserSettings settings;
    FantasyLeague fantasy;
    League league;
    PlayerIndex index;
};

void saveSettings(const std::filesystem::path& database, const UserSettings& settings);

} // namespace hashmark
