#include "football/schools.h"
#include "ingest/college/columns.h"

#include <set>

namespace hashmark {
namespace {

/// A row for each school and game: Hashmark's own table, and sportsdataverse's box scores.
class SchoolGamesParser final : public RowParser {
public:
    explicit SchoolGamesParser(const FileContext& file) : m_header(file.header) {
        using enum TeamStat;
        for (const auto& [stat, names] : {std::pair{Points, "points"},
                                          {Drives, "drives"},
                                          {Yards, "totalyds totalyards"},
                                          {Completions, "passcmp"},
                                          {PassAttempts, "passatt"},
                                          {PassYards, "passyds netpassingyards"},
                                          {Interceptions, "passint interceptions"},
                                          {RushAttempts, "rushatt rushingattempts"},
                                          {RushYards, "rushyds rushingyards"},
                                          {FumblesLost, "fumbleslost"}}) {
            m_stats.emplace_back(stat, looseField(m_header, names));
        }
    }

    void parse(const Row& row) override {
        CollegeGameRecord game{m_season.requiredYear(row), m_game.requiredId(row), m_school.requiredId(row),
                               std::string(m_site.read(row))};
        for (const auto& [stat, field] : m_stats) {
            game.stats[stat] = field.number(row, true, -500, 2000).value_or(missing);
        }
        if (const auto passes = readMadeAndTried(m_passes, row)) {
            std::tie(game.stats[TeamStat::Completions], game.stats[TeamStat::PassAttempts]) = *passes;
        }
        game.stats[TeamStat::Plays] = game.stats[TeamStat::PassAttempts] + game.stats[TeamStat::RushAttempts];
        SchoolRecord school{game.season, game.school, std::string(m_name.text(row)),
                            conferenceName(m_isMajor.flag(row) == 0 ? otherConference : m_conference.text(row))};
        m_games.add(std::move(game), row.line);
        m_schools.at(std::move(school));
    }

    std::vector<RecordBatch> takeTables() override {
        std::vector<CollegeGameRecord> games = m_games.take();
        m_site.fillBlanks(games);
        return batchesOf(std::move(games), m_schools.take());
    }

private:
    const Header& m_header;
    Field m_season{m_header, "season"}, m_game{m_header, "game_id"}, m_school{m_header, "team_id"},
        m_name{m_header, "team team_name"};
    SiteColumn m_site{m_header};
    Field m_conference{m_header, "conference"}, m_isMajor{m_header, "team_is_fbs"},
        m_passes = looseField(m_header, "completionattempts");
    std::vector<std::pair<TeamStat, Field>> m_stats;
    UniqueRows<CollegeGameRecord> m_games;
    Gathered<SchoolRecord> m_schools;
};

class CollegeScheduleParser final : public RowParser {
public:
    explicit CollegeScheduleParser(const FileContext& file) : m_header(file.header) {}

    void parse(const Row& row) override {
        const int season = m_season.requiredYear(row);
        const bool isOver = m_completed.flag(row) != 0 &&
                            (m_status.text(row).empty() || squeezed(m_status.text(row)).contains("final"));
        std::vector<std::pair<CollegeGameRecord, SchoolRecord>> sides;
        for (const Side& side : m_sides) {
            CollegeGameRecord game{season, m_game.requiredId(row), side.id.requiredId(row),
                                   m_neutral.flag(row) == 1 ? "NEUTRAL" : upperAscii(side.prefix)};
            game.stats[TeamStat::Points] = isOver ? side.points.number(row, true, 0, 250).value_or(missing) : missing;
            const bool isMinor = side.division.exists() && squeezed(side.division.text(row)) != "fbs";
            sides.emplace_back(game,
                               SchoolRecord{season, game.school, std::string(side.name.text(row)),
                                            conferenceName(isMinor ? otherConference : side.conference.text(row))});
        }
        for (auto& [game, school] : sides) {
            m_games.add(std::move(game), row.line);
            m_schools.at(std::move(school));
        }
    }

    std::vector<RecordBatch> takeTables() override { return batchesOf(m_games.take(), m_schools.take()); }

private:
    struct Side {
        const Header& h;
        std::string prefix;
        Field id = looseField(h, prefix + "id"), name = looseField(h, prefix + "team");
        Field points = looseField(h, prefix + "points " + prefix + "score"),
              conference = looseField(h, prefix + "conference");
        Field division = looseField(h, prefix + "division " + prefix + "classification");
    };

    const Header& m_header;
    Field m_season{m_header, "season"}, m_game{m_header, "game_id id"}, m_neutral = looseField(m_header, "neutralsite");
    Field m_completed{m_header, "completed"}, m_status{m_header, "status"};
    std::array<Side, 2> m_sides{Side{m_header, "home"}, Side{m_header, "away"}};
    UniqueRows<CollegeGameRecord> m_games;
    Gathered<SchoolRecord> m_schools;
};

class DrivesParser final : public RowParser {
public:
    explicit DrivesParser(const FileContext& file) : m_header(file.header) {}

    void parse(const Row& row) override {
        const CollegeGameRecord game{m_season.requiredYear(row), m_game.requiredId(row), m_school.id(row)};
        if (!game.school.empty() && m_seen.emplace(game.game + "/" + m_drive.requiredId(row)).second) {
            float& drives = m_games.at(game).stats[TeamStat::Drives];
            drives = std::fmax(drives, 0.0F) + 1;
        }
    }

    std::vector<RecordBatch> takeTables() override { return batchesOf(m_games.take()); }

private:
    const Header& m_header;
    Field m_season{m_header, "season"}, m_game{m_header, "game_id"}, m_school{m_header, "team_id"},
        m_drive{m_header, "drive_id"};
    std::set<std::string> m_seen;
    Gathered<CollegeGameRecord> m_games;
};

} // namespace

std::vector<Layout> collegeGameLayouts() {
    using enum Source;
    return {
        makeLayout<SchoolGamesParser>("college_games", HashmarkTable, "season game_id team_id opponent_id site points"),
        makeLayout<SchoolGamesParser>("sportsdataverse's team box scores", Sportsdataverse,
                                      "season game_id team_id team_name home_away", "athlete_id"),
        makeLayout<CollegeScheduleParser>("cfbfastR's schedule", Cfbd,
                                          "game_id season home_id away_id home_points home_conference"),
        makeLayout<CollegeScheduleParser>("CollegeFootballData's games", Cfbd, "id season homeid awayid homepoints"),
        makeLayout<CollegeScheduleParser>("sportsdataverse's schedule", Sportsdataverse,
                                          "game_id season home_id away_id home_score neutral_site"),
        makeLayout<DrivesParser>("sportsdataverse's drives", Sportsdataverse, "drive_id team_id game_id season")};
}

} // namespace hashmark
