#include "ingest/college/columns.h"

#include <set>
#include <unordered_set>

namespace hashmark {
namespace {

/// Sums sportsdataverse's rows for each player and game into seasons: its box scores, and its lists of who played.
class CollegeBoxParser final : public RowParser {
public:
    explicit CollegeBoxParser(const FileContext& file) : m_header(file.header), m_stats(m_header) {}

    void parse(const Row& row) override {
        if (m_player.text(row).empty() || m_player.text(row).starts_with('-')) {
            return; // A team's own line.
        }
        CollegeSeasonRecord first{"espn:" + m_player.id(row), m_season.requiredYear(row), m_school.requiredId(row),
                                  std::string(m_name.text(row)), upperAscii(m_position.text(row))};
        const StatLine stats = m_starter.exists() ? appearance(row) : boxScore(row);
        const std::uint64_t game = Fingerprint().add(m_game.requiredText(row)).add(first.school).value();
        Fingerprint played = Fingerprint().add(game).add(first.player);
        const bool isNewGame = m_seen.insert(played.value()).second;
        if (!m_stated.add(played.add(squeezed(m_category.text(row))).value(), Fingerprint().add(stats).value(),
                          row.line)) {
            return;
        }
        School& school = m_schools[{first.season, first.school}];
        school.games.insert(game);
        CollegeSeasonRecord& record = m_rows.at(std::move(first));
        record.gamesWithStats = record.gamesWithStats.value_or(0) + (isNewGame ? 1 : 0);
        for (std::size_t i = 0; i < stats.values().size(); ++i) {
            if (const float value = stats.values()[i]; isKnown(value)) {
                float& sum = record.stats.values()[i];
                sum = isKnown(sum) ? sum + value : value;
                school.zeros.values()[i] = 0;
            }
        }
        school.hasStarters |= stats["games_started"_stat] > 0;
    }

    std::vector<RecordBatch> takeTables() override {
        std::vector<CollegeSeasonRecord> rows = m_rows.take();
        for (CollegeSeasonRecord& row : rows) {
            const School& school = m_schools.at({row.season, row.school});
            row.stats.fillFrom(school.zeros);
            if (!m_starter.exists()) {
                row.teamGames = static_cast<int>(school.games.size());
                continue;
            }
            row.gamesWithStats.reset();
            // A list that marks no starter does not say who played either.
            row.stats = school.hasStarters ? row.stats : StatLine();
        }
        return batchesOf(std::move(rows));
    }

private:
    struct School {
        std::set<std::uint64_t> games;
        /// For each statistic that any of its players has.
        StatLine zeros;
        bool hasStarters = false;
    };

    [[nodiscard]] StatLine boxScore(const Row& row) const {
        StatLine stats = m_stats.read(row);
        const Stat stat = squeezed(m_category.text(row)) == "passing" ? "pass_int"_stat : "def_int"_stat;
        stats[stat] = readStat(m_interceptions, row, stat).value_or(stats[stat]);
        return stats;
    }

    [[nodiscard]] StatLine appearance(const Row& row) const {
        StatLine stats;
        stats["games_started"_stat] = static_cast<float>(m_starter.flag(row).value_or(0));
        stats["games"_stat] = m_absent.flag(row) == 1 ? stats["games_started"_stat] : 1;
        return stats;
    }

    const Header& m_header;
    StatColumns m_stats;
    Field m_player{m_header, "athlete_id"}, m_school{m_header, "team_id"}, m_season{m_header, "season"},
        m_game{m_header, "game_id"};
    Field m_name{m_header, "athlete_name full_name athlete_display_name display_name"},
        m_position{m_header, "position_abbreviation position"};
    Field m_category{m_header, "category"}, m_interceptions{m_header, "interceptions"};
    Field m_starter{m_header, "starter"}, m_absent = looseField(m_header, "didnotplay");
    std::unordered_set<std::uint64_t> m_seen;
    Statements m_stated;
    std::map<std::pair<int, std::string>, School> m_schools;
    Gathered<CollegeSeasonRecord> m_rows;
};

} // namespace

std::vector<Layout> collegeBoxLayouts() {
    using enum Source;
    return {makeLayout<CollegeBoxParser>("sportsdataverse's game rosters", Sportsdataverse,
                                         "athlete_id team_id game_id season starter"),
            makeLayout<CollegeBoxParser>("sportsdataverse's player box scores", Sportsdataverse,
                                         "athlete_id team_id game_id season category")};
}

} // namespace hashmark
