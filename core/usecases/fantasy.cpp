#include "usecases/fantasy.h"

namespace hashmark {
namespace {

constexpr std::array scoringGroups{Group::QB, Group::RB, Group::WR, Group::TE, Group::K};
/// Who may fill each of `FantasyLeague::slotNames`, the narrowest first.
constexpr std::array<GroupSet, FantasyLeague::slotNames.size()> eligible{
    {{Group::QB},
     {Group::RB},
     {Group::WR},
     {Group::TE},
     {Group::K},
     {Group::RB, Group::WR, Group::TE},
     {Group::QB, Group::RB, Group::WR, Group::TE}}};

/// Expected points and whose they are, the most first.
using Board = std::vector<std::pair<float, const Forecast*>>;

std::map<Group, float> replacementLevels(Board board, const FantasyLeague& league) {
    for (std::size_t slot = 0; slot < eligible.size(); ++slot) {
        int open = league.teams * league.places[slot];
        Board left;
        std::ranges::copy_if(board, std::back_inserter(left), [&](const auto& entry) {
            return !eligible[slot].contains(entry.second->group) || open-- <= 0;
        });
        board = std::move(left);
    }
    std::map<Group, float> levels;
    for (const auto& [points, forecast] : board) {
        levels.emplace(forecast->group, points);
    }
    return levels;
}

} // namespace

void rescore(SeasonForecast& season, const Scoring& scoring) {
    const auto points = std::ranges::find(season.stats, "fantasy"_stat, &StatForecast::stat);
    if (points == season.stats.end()) {
        return;
    }
    StatLine means;
    std::ranges::for_each(season.stats, [&](const StatForecast& line) { means[line.stat] = line.mean; });
    static const Scoring calibrated;
    const float usual = calibrated.points(means);
    const float wanted = std::fmax(scoring.points(means), 0.0F);
    const float scale = usual > 0 ? wanted / usual : 1;
    points->mean = wanted;
    points->meanMargin *= scale;
    for (std::size_t level = 0; level < quantileLevels.size(); ++level) {
        points->total[level] = std::round(points->total[level] * scale);
        points->perGame[level] *= scale;
    }
}

void rescore(std::vector<Forecast>& forecasts, const League& league, const Scoring& scoring) {
    for (Forecast& forecast : forecasts) {
        std::ranges::for_each(forecast.seasons, [&](SeasonForecast& season) { rescore(season, scoring); });
        const auto points = std::ranges::find(forecast.reasons, "fantasy"_stat, &Reasons::stat);
        if (points == forecast.reasons.end()) {
            continue;
        }
        points->before = league.findPlayer(forecast.player)->find(forecast.basisSeason)->stats["fantasy"_stat];
        float rest = forecast.seasons.front().find("fantasy"_stat)->mean - points->before;
        for (std::size_t reason = 0; reason < reasonNames.size(); ++reason) {
            StatLine amounts;
            std::ranges::for_each(forecast.reasons, [&](const Reasons& of) { amounts[of.stat] = of.amounts[reason]; });
            rest -= points->amounts[reason] = scoring.points(amounts);
        }
        // What he scored in ways that are not projected for his position.
        points->amounts[1] += rest;
    }
}

FantasyRanks::FantasyRanks(std::span<const Forecast* const> forecasts, const FantasyLeague& league) {
    std::map<int, Board> boards;
    for (const Forecast* forecast : forecasts) {
        for (const SeasonForecast& season : forecast->seasons) {
            if (const StatForecast* points = season.find("fantasy"_stat)) {
                boards[season.season].emplace_back(season.playChance * points->mean, forecast);
            }
        }
    }
    constexpr int seasonsCounted = 3;
    for (auto& [season, board] : boards) {
        std::ranges::stable_sort(board, std::greater(), &Board::value_type::first);
        std::map<Group, float> replacement = replacementLevels(board, league);
        std::map<Group, int> ranks;
        for (const auto& [points, forecast] : board) {
            if (season == boards.begin()->first) {
                m_entries[forecast->player] = {forecast->group, ++ranks[forecast->group], points};
            }
            if (const auto entry = m_entries.find(forecast->player);
                entry != m_entries.end() && season < boards.begin()->first + seasonsCounted) {
                entry->second.overReplacement += std::max(points - replacement[forecast->group], 0.0F);
            }
        }
    }
}

const FantasyRanks::Entry* FantasyRanks::find(const PlayerId& player) const {
    const auto found = m_entries.find(player);
    return found != m_entries.end() ? &found->second : nullptr;
}

Table fantasyTable(const Dataset& data, const ModelChoice& choice, const FantasyLeague& league, const Task& task) {
    using enum TableColumn::Type;
    ModelChoice scorers = choice;
    scorers.groups = {scoringGroups.begin(), scoringGroups.end()};
    scorers.scoring = league.scoring;
    const std::vector<Forecast> forecasts = forecastEveryone(data, scorers, task);
    std::vector<const Forecast*> order;
    std::ranges::transform(forecasts, std::back_inserter(order), [](const Forecast& forecast) { return &forecast; });
    const FantasyRanks ranks(order, league);
    std::erase_if(order, [&](const Forecast* forecast) { return ranks.find(forecast->player) == nullptr; });
    std::ranges::stable_sort(order, std::greater(), [&](const Forecast* forecast) {
        return std::pair(ranks.find(forecast->player)->overReplacement, ranks.find(forecast->player)->expectedPoints);
    });
    Table table({{"player_id", "Id"},
                 {"pfr_id", "PFR id"},
                 {"name", "Player"},
                 {"group", "Position"},
                 {"season", "Season", Serial},
                 {"rank", "Rank", Serial},
                 {"p_play", "Chance of playing", Share},
                 {"mean", "If he plays", Number},
                 {"p10", "10%", Number},
                 {"p90", "90%", Number},
                 {"expected", "Expected", Number},
                 {"over_replacement", "Over replacement", Number}});
    for (const Forecast* forecast : order) {
        const PlayerRecord& bio = data.league.bioOf(forecast->player);
        const FantasyRanks::Entry& entry = *ranks.find(forecast->player);
        const SeasonForecast& next = forecast->seasons.front();
        const StatForecast& points = *next.find("fantasy"_stat);
        table.add(bio.player, bio.pfrId, bio.name, info(entry.group).code, next.season, entry.rank, next.playChance,
                  points.mean, points.total[P10], points.total[P90], entry.expectedPoints, entry.overReplacement);
    }
    return table;
}

} // namespace hashmark
