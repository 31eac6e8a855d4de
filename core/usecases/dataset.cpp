#include "usecases/dataset.h"

#include "ratings/approximate_value.h"
#include "store/resolved_tables.h"

#include <QStandardPaths>

#include <charconv>

namespace hashmark {
namespace {

std::filesystem::path dataFolder() {
    return std::filesystem::path(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()) /
           "hashmark";
}

[[noreturn]] void failForLackOf(const std::filesystem::path& path, const std::string& what) {
    throw std::runtime_error(path.string() + (std::filesystem::exists(path) ? " holds no " + what : " does not exist") +
                             ". Download real data, import a table of player seasons, or try the demo league");
}

} // namespace

std::filesystem::path defaultDatabasePath() {
    return dataFolder() / "hashmark.db";
}

std::filesystem::path demoDatabasePath() {
    return dataFolder() / "demo.db";
}

FantasyLeague::FantasyLeague(const UserSettings& settings) {
    const auto read = [&](std::string_view name, int& number) {
        if (const auto found = settings.find("fantasy " + std::string(name)); found != settings.end()) {
            std::from_chars(found->second.data(), found->second.data() + found->second.size(), number);
        }
    };
    read("teams", teams);
    for (std::size_t slot = 0; slot < places.size(); ++slot) {
        read(slotNames[slot], places[slot]);
    }
    scoring = settings.contains("fantasy scoring") ? settings.at("fantasy scoring") : scoring;
}

UserSettings FantasyLeague::toSettings() const {
    UserSettings settings{{"fantasy scoring", scoring}, {"fantasy teams", std::to_string(teams)}};
    for (std::size_t slot = 0; slot < places.size(); ++slot) {
        settings["fantasy " + std::string(slotNames[slot])] = std::to_string(places[slot]);
    }
    return settings;
}

Dataset::Dataset(std::filesystem::path file, const Task& task) : path(std::move(file)) {
    if (std::filesystem::exists(path)) {
        Database database(path);
        imports = listImports(database);
        settings = loadUserSettings(database);
        fetched = listFetched(database);
        fantasy = FantasyLeague(settings);
        league = withApproximateValues(loadLeague(database, task)).withScoring(Scoring(fantasy.scoring));
        index = PlayerIndex(league);
    }
}

bool Dataset::isFictional() const {
    return std::ranges::contains(imports, Source::Demo, &Import::source);
}

bool Dataset::hasPlays() const {
    return std::ranges::contains(imports, GamePlays::table, &Import::kind);
}

bool Dataset::hasCollege() const {
    return std::ranges::contains(imports, CollegeSeasonRecord::table, &Import::kind);
}

int Dataset::lastSeason() const {
    const std::optional<int> season = league.lastFinishedSeason();
    if (!season) {
        failForLackOf(path, "finished season");
    }
    return *season;
}

const Player& Dataset::identify(std::string_view nameOrId) const {
    if (league.players().empty()) {
        failForLackOf(path, "players");
    }
    return index.identify(nameOrId);
}

std::map<TeamCode, std::string> Dataset::teams() const {
    std::map<TeamCode, std::string> names;
    const int season = league.lastFinishedSeason().value_or(0);
    for (const Player& player : league.players()) {
        const PlayerSeason& line = player.seasons.back();
        if (line.season >= season && !line.team.empty() && !names.contains(line.team)) {
            names[line.team] = league.teamName(line.team, line.season);
        }
    }
    for (const Franchise& franchise :
         league.players().empty() && hasPlays() ? allFranchises() : std::span<const Franchise>()) {
        names.emplace(franchise.code, franchise.name);
    }
    return names;
}

void saveSettings(const std::filesystem::path& database, const UserSettings& settings) {
    Database store(database);
    for (const auto& [name, value] : settings) {
        saveUserSetting(store, name, value);
    }
}

} // namespace hashmark
