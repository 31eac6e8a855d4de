#include "ingest/hashmark_layouts.h"

#include "ingest/record_parser.h"

namespace hashmark {
namespace {

using Names = std::vector<std::string_view>;

class TeamGamesParser final : public RowParser {
public:
    explicit TeamGamesParser(const FileContext& file)
        : m_records(file), m_site(file.header), m_column(file.header.find("site")) {}

    void parse(const Row& row) override {
        std::vector<std::string_view> cells(row.cells.begin(), row.cells.end());
        if (m_column) {
            cells[*m_column] = m_site.read(row);
        }
        m_records.parse({row.line, cells, row.separator});
    }

    std::vector<RecordBatch> takeTables() override {
        std::vector<RecordBatch> tables = m_records.takeTables();
        m_site.fillBlanks(std::get<std::vector<TeamGameRecord>>(tables.front()));
        return tables;
    }

private:
    RecordParser<TeamGameRecord> m_records;
    SiteColumn m_site;
    std::optional<std::size_t> m_column;
};

template <class Record, class Parser = RecordParser<Record>>
Layout layoutOf(const Names& alsoRequired, Names excluded) {
    Layout layout{Record::table, {}, std::move(excluded), makeParser<Parser>};
    Record::fields([&](std::string_view name, auto, const Rule& rule) {
        if (rule.required) {
            layout.required.push_back(name);
        }
    });
    layout.required.append_range(alsoRequired);
    return layout;
}

} // namespace

std::vector<Layout> hashmarkLayouts() {
    // The excluded columns mark college tables, weekly tables and other sources, whose rows would be misread.
    return {
        layoutOf<SeasonRecord>({"name", "games"}, {"week", "school", "conference"}),
        layoutOf<StintRecord>({"games"}, {"week", "school", "conference", "player_name", "teams", "age"}),
        layoutOf<TeamGameRecord, TeamGamesParser>({"points"}, {"player_id", "conference"}),
        layoutOf<GameRecord>({"home_score", "away_score"}, {"play_id", "gameday"}),
        layoutOf<TeamSeasonRecord>({"games"},
                                   {"player_id", "name", "game_id", "conference", "season_type", "pick", "pos", "av"}),
        layoutOf<PlayerRecord>({}, {"season", "games", "school", "last_team_id", "link_method"}),
    };
}

} // namespace hashmark
