#include "football/schools.h"
#include "ingest/bad_input.h"
#include "ingest/college/columns.h"
#include "ingest/unique_rows.h"

namespace hashmark {
namespace {

/// Who, when and where a row of a season is about.
struct SeasonColumns {
    const FileContext& file;
    const Header& h = file.header;
    Field id = looseField(h, "playerid athleteid"), name = looseField(h, "name player"), season{h, "season year"};
    Field schoolId{h, "team_id"}, school{h, "team school"}, conference{h, "conference conf"},
        position{h, "position pos"};

    [[nodiscard]] CollegeSeasonRecord read(const Row& row, std::string player) const {
        CollegeSeasonRecord record{std::move(player), season.exists() ? season.requiredYear(row) : *file.hints.season};
        record.school = schoolId.text(row).empty() ? schoolStandIn(schoolName(row)) : schoolId.id(row);
        record.name = name.requiredText(row);
        record.position = upperAscii(position.text(row));
        return record;
    }

    [[nodiscard]] std::string schoolName(const Row& row) const {
        return school.exists() ? std::string(school.requiredText(row)) : file.hints.school;
    }

    void noteSchool(const Row& row, const CollegeSeasonRecord& record, Gathered<SchoolRecord>& schools) const {
        schools.at({record.season, record.school, schoolName(row), conferenceName(conference.text(row))});
    }

    /// Empty for a team's own line, which has a negative id.
    [[nodiscard]] std::string espnPlayer(const Row& row) const {
        return id.requiredText(row).starts_with('-') ? "" : "espn:" + id.id(row);
    }
};

class OwnSeasonsParser final : public RowParser {
public:
    explicit OwnSeasonsParser(const FileContext& file)
        : m_columns{file}, m_stats(file.header), m_classYear(file.header, "class_year"),
          m_teamGames(file.header, "team_games"), m_gamesWithStats(file.header, "games_with_stats") {}

    void parse(const Row& row) override {
        CollegeSeasonRecord record = m_columns.read(row, std::string(m_columns.id.requiredText(row)));
        record.classYear = readClassYear(m_classYear, row);
        record.teamGames = m_teamGames.whole(row, 0, 25);
        record.gamesWithStats = m_gamesWithStats.whole(row, 0, 40);
        record.stats = m_stats.read(row);
        m_columns.noteSchool(row, record, m_schools);
        m_rows.add(std::move(record), row.line);
    }

    std::vector<RecordBatch> takeTables() override { return batchesOf(m_rows.take(), m_schools.take()); }

private:
    SeasonColumns m_columns;
    StatColumns m_stats;
    Field m_classYear, m_teamGames, m_gamesWithStats;
    UniqueRows<CollegeSeasonRecord> m_rows;
    Gathered<SchoolRecord> m_schools;
};

/// CollegeFootballData's seasons: a row for each statistic, or cfbfastR's column for each.
class CfbdSeasonsParser final : public RowParser {
public:
    explicit CfbdSeasonsParser(const FileContext& file)
        : m_columns{file}, m_stats(file.header), m_category(file.header, "category"),
          m_type(looseField(file.header, "stattype")), m_value(file.header, "stat") {
        if (!m_columns.season.exists() && !file.hints.season) {
            throw NeedsHints({.season = true});
        }
    }

    void parse(const Row& row) override {
        const std::string player = m_columns.espnPlayer(row);
        if (player.empty()) {
            return;
        }
        CollegeSeasonRecord record = m_columns.read(row, player);
        StatLine stats = m_stats.read(row);
        if (const std::optional<Stat> stat =
                collegeStat(squeezed(std::string(m_category.text(row)).append(m_type.text(row))))) {
            stats[*stat] = readStat(m_value, row, *stat).value_or(missing);
        }
        const std::uint64_t key =
            Fingerprint().add(fingerprintOfKey(record)).add(m_category.text(row)).add(m_type.text(row)).value();
        for (std::size_t i = 0; i < stats.values().size(); ++i) {
            if (const float value = stats.values()[i]; isKnown(value)) {
                m_stated.add(Fingerprint().add(key).add(i).value(), Fingerprint().add(value).value(), row.line);
            }
        }
        m_columns.noteSchool(row, record, m_schools);
        m_rows.at(std::move(record)).stats.fillFrom(stats);
    }

    std::vector<RecordBatch> takeTables() override { return batchesOf(m_rows.take(), m_schools.take()); }

private:
    SeasonColumns m_columns;
    StatColumns m_stats;
    Field m_category, m_type, m_value;
    Statements m_stated;
    Gathered<CollegeSeasonRecord> m_rows;
    Gathered<SchoolRecord> m_schools;
};

/// Sports-Reference's leaders of a season, and the tables of a school's page.
class ReferenceSeasonsParser final : public RowParser {
public:
    explicit ReferenceSeasonsParser(const FileContext& file)
        : m_columns{file}, m_stats(file.header, true), m_id(file.header, "player_additional 9999") {
        const MissingHints lacking{.season = !m_columns.season.exists() && !file.hints.season,
                                   .school = !m_columns.school.exists() && file.hints.school.empty()};
        if (std::ranges::none_of(m_stats.zeros().values(), isKnown)) {
            throw BadFile("it lacks the row above the header that says which columns are passing, rushing and so on");
        }
        if (lacking.any()) {
            throw NeedsHints(lacking);
        }
    }

    void parse(const Row& row) override {
        const std::string_view cell = m_columns.name.requiredText(row);
        const std::size_t slash = std::min(cell.find('\\'), cell.size());
        const std::string_view id = slash < cell.size() ? cell.substr(slash + 1) : m_id.text(row);
        CollegeSeasonRecord record = m_columns.read(row, "sr:" + std::string(id));
        record.name = cell.substr(0, std::min(slash, cell.find('*')));
        record.player += id.empty() ? nameKey(record.name) + "/" + record.school : "";
        record.stats = m_stats.read(row);
        // Its pages leave a zero blank.
        record.stats.fillFrom(m_stats.zeros());
        m_columns.noteSchool(row, record, m_schools);
        m_rows.add(std::move(record), row.line);
    }

    std::vector<RecordBatch> takeTables() override { return batchesOf(m_rows.take(), m_schools.take()); }

private:
    SeasonColumns m_columns;
    StatColumns m_stats;
    Field m_id;
    UniqueRows<CollegeSeasonRecord> m_rows;
    Gathered<SchoolRecord> m_schools;
};

/// cfbfastR's rosters and sportsdataverse's. Their birth dates are mostly those of professionals, and are not read.
class CollegeRosterParser final : public RowParser {
public:
    explicit CollegeRosterParser(const FileContext& file) : m_header(file.header) {}

    void parse(const Row& row) override {
        CollegePlayerRecord player{"espn:" + m_id.requiredId(row), std::string(m_first.text(row))};
        player.name.append(player.name.empty() ? "" : " ").append(m_last.text(row));
        if (player.name.empty() || squeezed(player.name) == "team") {
            return;
        }
        player.position = upperAscii(m_position.text(row));
        readSize(m_height, m_weight, row, player);
        const int season = m_season.requiredYear(row);
        const std::string school =
            m_schoolId.exists() ? m_schoolId.requiredId(row) : schoolStandIn(m_school.requiredText(row));
        m_schools.at({season, school, std::string(m_school.text(row))});
        m_rows.at({player.player, season, school, player.name, player.position, readClassYear(m_classYear, row)});
        m_players.at(std::move(player));
    }

    std::vector<RecordBatch> takeTables() override {
        return batchesOf(m_rows.take(), m_players.take(), m_schools.take());
    }

private:
    const Header& m_header;
    Field m_id{m_header, "athlete_id"}, m_first{m_header, "first_name"}, m_last{m_header, "last_name"},
        m_season{m_header, "season"};
    Field m_position{m_header, "position_abbreviation position"}, m_height{m_header, "height"},
        m_weight{m_header, "weight"};
    Field m_schoolId{m_header, "team_id"}, m_school{m_header, "team team_location"},
        m_classYear{m_header, "experience_abbreviation year"};
    Gathered<CollegeSeasonRecord> m_rows;
    Gathered<CollegePlayerRecord> m_players;
    Gathered<SchoolRecord> m_schools;
};

} // namespace

std::vector<Layout> collegeSeasonLayouts() {
    using enum Source;
    const auto reference = [](std::string_view required) {
        return makeLayout<ReferenceSeasonsParser>("Sports-Reference's college table", SportsReference, required,
                                                  "age tm team");
    };
    return {makeLayout<OwnSeasonsParser>("college_seasons", HashmarkTable, "player_id name season team conference",
                                         "award week"),
            makeLayout<CfbdSeasonsParser>("CollegeFootballData's seasons", Cfbd,
                                          "playerid player team category stattype stat"),
            makeLayout<CfbdSeasonsParser>("cfbfastR's seasons", Cfbd, "athlete_id player team conference", "game_id"),
            makeLayout<CollegeRosterParser>("cfbfastR's roster", Cfbd, "athlete_id first_name last_name team season",
                                            "game_id"),
            makeLayout<CollegeRosterParser>("sportsdataverse's roster", Sportsdataverse,
                                            "athlete_id first_name last_name team_id season", "starter"),
            reference("rk player school conf"),
            reference("rk player solo ast tot loss"),
            reference("rk player xpm xpa fgm fga pts"),
            reference("rk player att yds avg rec plays"),
            reference("rk player cmp att pct rate")};
}

} // namespace hashmark
