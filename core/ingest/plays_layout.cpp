#include "ingest/plays_layout.h"

#include "football/text.h"
#include "ingest/bad_input.h"
#include "ingest/play_reader.h"

#include <chrono>
#include <numeric>

namespace hashmark {
namespace {

constexpr std::size_t maxPlaysPerGame = 1000;

struct SeasonAndWeek {
    int season;
    int week;
};

/// For files that give only dates. A season opens in the week of Labor Day, and its weeks run from Wednesday.
SeasonAndWeek placeInCalendar(const std::string& isoDate) {
    using namespace std::chrono;
    const auto part = [&](std::size_t at, std::size_t size) { return std::stoi(isoDate.substr(at, size)); };
    const int season = part(0, 4) - (part(5, 2) < 6 ? 1 : 0);
    const days since =
        sys_days(year(part(0, 4)) / part(5, 2) / part(8, 2)) - sys_days(year(season) / September / Monday[1]);
    // The Super Bowl is numbered as if no week were skipped before it.
    return {season, std::clamp(static_cast<int>(since.count() - 2) / 7 + 1, 1, plannedGames(season) + 5)};
}

/// Files are in playing order, which ids and even clocks contradict now and then. A file that someone has sorted
/// otherwise contradicts it all the time, and goes by the clock.
void restorePlayingOrder(GamePlays& game) {
    const auto moment = [&](std::size_t i) {
        return std::array<int, 3>{game.plays[i].quarter, -game.plays[i].clock, game.plays[i].id};
    };
    std::size_t backward = 0;
    for (std::size_t i = 1; i < game.plays.size(); ++i) {
        backward += moment(i) < moment(i - 1) ? 1 : 0;
    }
    if (10 * backward <= game.plays.size()) {
        return;
    }
    std::vector<std::size_t> order(game.plays.size());
    std::ranges::iota(order, 0);
    std::ranges::sort(order, {}, moment);
    TextList descriptions;
    for (const std::string_view text : select(game.descriptions.items(), order)) {
        descriptions.add(text);
    }
    game.descriptions = std::move(descriptions);
    game.plays = select(game.plays, order);
}

class PlaysParser final : public RowParser {
public:
    explicit PlaysParser(const FileContext& file) : m_file(file), m_reader(file.header) {}

    void parse(const Row& row) override {
        const std::string_view id = m_game.requiredText(row);
        if (m_current == m_games.end() || m_current->first != id) {
            m_current = m_games.find(id);
            m_current = m_current != m_games.end() ? m_current : m_games.emplace(id, Reading{describeGame(row)}).first;
        }
        Reading& reading = m_current->second;
        std::vector<Play>& plays = reading.game.plays;
        const std::optional<Play> play = m_reader.read(row, reading.game, reading.people);
        if (!play) {
            return;
        }
        const auto earlier = play->id > reading.highestId ? plays.end() : std::ranges::find(plays, play->id, &Play::id);
        if (earlier == plays.end()) {
            reading.game.descriptions.add(m_reader.description(row));
            plays.push_back(*play);
            reading.highestId = std::max(reading.highestId, play->id);
        } else if (*earlier != *play) {
            throw BadCell("it repeats play " + std::to_string(play->id) + " of its game with other values");
        }
        if (plays.size() > maxPlaysPerGame) {
            throw BadFile("the game in line " + std::to_string(row.line) + " has more than the limit of 1,000 plays");
        }
    }

    std::vector<RecordBatch> takeTables() override {
        std::vector<GamePlays> games;
        for (auto& [id, reading] : m_games) {
            if (!reading.game.plays.empty()) {
                restorePlayingOrder(games.emplace_back(std::move(reading.game)));
            }
        }
        return batchesOf(std::move(games));
    }

private:
    struct Reading {
        GamePlays game;
        GamePeople people = {};
        std::int16_t highestId = -1;
    };

    GamePlays describeGame(const Row& row) {
        GamePlays game{.game = upperAscii(m_game.text(row)), .date = m_date.date(row, m_file.dates)};
        const std::optional<int> season = m_season.year(row);
        const std::optional<int> week = m_week.whole(row, 1, 30);
        if (!(season && week) && game.date.empty()) {
            throw BadCell("it has neither a season and week nor a date");
        }
        game.season = season ? *season : placeInCalendar(game.date).season;
        game.week = week ? *week : placeInCalendar(game.date).week;
        const std::string type = upperAscii(m_seasonType.text(row));
        game.isPlayoff = type.empty() ? game.week > plannedGames(game.season) + 1 : !isRegularSeason(type);
        game.home = m_home.team(row, game.season);
        game.away = m_away.team(row, game.season);
        if (game.home.empty() || game.away.empty() || game.home == game.away) {
            throw BadCell("it does not name two teams");
        }
        return game;
    }

    const FileContext& m_file;
    PlayReader m_reader;
    Field m_game{m_file.header, "game_id gameid"}, m_season{m_file.header, "season"}, m_week{m_file.header, "week"};
    Field m_seasonType{m_file.header, "season_type"}, m_date{m_file.header, "game_date date"};
    Field m_home{m_file.header, "home_team hometeam"}, m_away{m_file.header, "away_team awayteam"};
    std::map<std::string, Reading, std::less<>> m_games;
    decltype(m_games)::iterator m_current = m_games.end();
};

} // namespace

std::vector<Layout> playsLayouts() {
    const auto modern = [](std::string_view name, Source source, std::string_view when) {
        Layout layout = makeLayout<PlaysParser>(
            name, source,
            "game_id play_id home_team away_team posteam play_type qtr quarter_seconds_remaining down ydstogo "
            "yardline_100 score_differential yards_gained sack complete_pass interception fumble_lost fumbled_1_team");
        layout.required.push_back(when);
        return layout;
    };
    return {modern("nflverse's plays", Source::Nflverse, "week"),
            modern("nflscrapR's plays", Source::Nflscrapr, "game_date"),
            makeLayout<PlaysParser>(
                "nflscrapR's first layout of plays", Source::Nflscrapr,
                "gameid play_id date hometeam awayteam posteam playtype qtr timesecs down ydstogo yrdline100 scorediff "
                "yards.gained reception interceptionthrown fumble recfumbteam")};
}

} // namespace hashmark
