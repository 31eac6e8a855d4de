#include "ingest/hashmark_layouts.h"

#include "ingest/record_parser.h"

namespace hashmark {
namespace {

using Names = std::vector<std::string_view>;

template <class Record>
Layout layoutOf(const Names& alsoRequired, Names excluded) {
    Layout layout{Record::table, {}, std::move(excluded), makeParser<RecordParser<Record>>};
    Record::fields([&](std::string_view name, auto, const Rule& rule) {
        if (rule.required) {
            layout.required.push_back(name);
        }
    });
    layout.required.insert(layout.required.end(), alsoRequired.begin(), alsoRequired.end());
    return layout;
}

} // namespace

std::vector<Layout> hashmarkLayouts() {
    // The excluded columns mark college tables, weekly tables and other sources, whose rows would be misread.
    return {
        layoutOf<SeasonRecord>({"name", "games"}, {"week", "school", "conference"}),
        layoutOf<StintRecord>({"games"}, {"week", "school", "conference", "player_name", "teams", "age"}),
        layoutOf<TeamGameRecord>({"points"}, {"player_id", "conference"}),
        layoutOf<GameRecord>({"home_score", "away_score"}, {"play_id", "gameday"}),
        layoutOf<TeamSeasonRecord>({"games"},
                                   {"player_id", "name", "game_id", "conference", "season_type", "pick", "pos", "av"}),
        layoutOf<PlayerRecord>({}, {"season", "games", "school", "last_team_id", "link_method"}),
    };
}

} // namespace hashmark
