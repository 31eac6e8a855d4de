#include "projection/best/rookies.h"

#include "numerics/logistic.h"
#include "projection/best/pooling.h"

namespace hashmark {
namespace {

constexpr int seasonsOfDebuts = 20;
constexpr std::size_t fewestDebuts = 30;

/// A pick of an earlier year, who has not played since, is no better off than the undrafted.
std::optional<int> freshPick(const PlayerRecord& bio, std::optional<int> pick, int season) {
    return bio.draftYear.value_or(season) == season ? pick : std::nullopt;
}

void describeRookie(const World& world, Group group, const Rookie& rookie, int season, InputTable& table) {
    const PlayerRecord& bio = rookie.bio;
    const float capital = draftCapital(freshPick(bio, rookie.place.draftPick, season));
    table.add(capital, "draft slot");
    table.add(capital * capital, "early pick");
    table.add(capital > 0 ? 1 : 0, "drafted");
    for (const std::optional<int> size : {bio.height, bio.weight}) {
        table.add(size ? *size : double{missing}, "size");
    }
    for (const std::optional<float> drill : {bio.forty, bio.vertical, bio.broadJump, bio.cone}) {
        table.add(drill.value_or(missing), "drill");
    }
    const TeamSetting* team = world.teams.find(rookie.place.team, season - 1);
    table.add(team != nullptr ? team->valuePerGame[static_cast<std::size_t>(group)] : missing,
              "team's value at his position");
    table.add(team != nullptr ? team->rating.offence : missing, "team's offence");
    table.add(team != nullptr ? team->rating.defence : missing, "team's defence");
    table.endRow();
}

Lessons gatherDebuts(const GroupView& view, int through, OutcomeColumns columns) {
    const Careers& careers = view.careers;
    Lessons lessons{.targets = targetsOf(careers, columns)};
    InputTable table;
    // After a season that is not loaded everyone seems new, and in it everyone seems to have left.
    const auto isSeen = [&](int season) { return season <= through && careers.finishedSeasons.contains(season); };
    for (std::size_t year = 1; year < careers.years.size(); ++year) {
        const CareerYear& debut = careers.years[year];
        if (debut.yearsBefore > 0 || !careers.isPlayedInGroup(year) || debut.season <= through - seasonsOfDebuts ||
            !isSeen(debut.season - 1) || !isSeen(debut.season)) {
            continue;
        }
        const PlayerRecord& bio = view.world.league.players()[debut.player].bio;
        describeRookie(view.world, careers.group, {bio, {debut.line->firstTeam, {}, bio.draftPick}}, debut.season,
                       table);
        Matrix<float> outcomes(1, columns.count(), missing);
        for (int horizon = 1; horizon <= columns.horizons && isSeen(debut.season + horizon - 1); ++horizon) {
            const std::optional<std::size_t> played = careers.playedAfter(year, horizon - 1);
            outcomes(0, columns.plays(horizon)) = played ? 1 : 0;
            if (played) {
                std::ranges::copy(careers.performances.row(*played), &outcomes(0, columns.stat(horizon, 0)));
            }
        }
        lessons.outcomes.appendRows(outcomes);
        lessons.weights.push_back(1);
        lessons.owners.push_back(static_cast<std::uint32_t>(lessons.owners.size()));
    }
    lessons.inputs = table.matrix();
    return lessons;
}

/// The chance of playing at once. For a pick it is learned from all picks. The others share out the usual number of
/// such debuts, since nothing records who was in past camps.
class DebutChance {
public:
    DebutChance(const League& league, int through, int season, std::span<const Rookie> rookies) {
        constexpr int recentSeasons = 5;
        const int first = std::max(through - recentSeasons, *league.firstSeason()) + 1;
        InputTable picks;
        std::vector<float> played;
        double otherDebuts = 0;
        for (const std::vector<Player>* people : {&league.players(), &league.entrants()}) {
            for (const Player& person : *people) {
                const PlayerRecord& bio = person.bio;
                const int debut = person.seasons.empty() ? 0 : person.seasons.front().season;
                if (bio.draftPick && bio.draftYear >= first && bio.draftYear <= through) {
                    picks.add(draftCapital(bio.draftPick), "draft slot");
                    picks.endRow();
                    played.push_back(debut == bio.draftYear ? 1 : 0);
                }
                otherDebuts += debut >= first && debut <= through && !freshPick(bio, bio.draftPick, debut) ? 1 : 0;
            }
        }
        m_picks = played.empty() ? std::nullopt : std::optional(LogisticModel(picks.matrix(), played, 0.1));
        const auto others = std::ranges::count_if(
            rookies, [&](const Rookie& rookie) { return !freshPick(rookie.bio, rookie.place.draftPick, season); });
        m_others =
            std::clamp(otherDebuts / std::max(through - first + 1, 1) / static_cast<double>(others + 1), 0.02, 0.6);
    }

    [[nodiscard]] float of(std::optional<int> pick) const {
        return static_cast<float>(pick && m_picks ? m_picks->probability(std::array{draftCapital(pick)}) : m_others);
    }

private:
    std::optional<LogisticModel> m_picks;
    double m_others = 0;
};

} // namespace

std::vector<Forecast> forecastRookies(const World& world, Group group, int through, std::span<const Rookie> rookies,
                                      const ProjectionSettings& settings, std::uint32_t seed, const Task& task) {
    std::vector<Rookie> ofGroup;
    std::ranges::copy_if(rookies, std::back_inserter(ofGroup),
                         [&](const Rookie& rookie) { return rookie.place.rookieGroup == group; });
    if (ofGroup.empty()) {
        return {};
    }
    const GroupView view(world, group, through);
    const OutcomeColumns columns{view.careers.stats.size(), settings.horizons};
    const Lessons lessons = gatherDebuts(view, through, columns);
    if (lessons.weights.size() < fewestDebuts || !view.careers.columnOf("games"_stat)) {
        return {};
    }
    EnsembleOptions options = ensembleOptions(settings);
    options.network.ridge = 30;
    options.trees.depth = 2;
    const Ensemble model(lessons, options, Random(seed), task);
    const auto calibrations = calibrateAll(
        calibrationCases(view.careers, columns, model.predictHeldOut(lessons.inputs, lessons.owners), lessons.outcomes),
        view.careers.stats, settings.span, task);

    const int season = world.season + 1;
    InputTable table;
    std::ranges::for_each(ofGroup, [&](const Rookie& rookie) { describeRookie(world, group, rookie, season, table); });
    const Matrix<float> predictions = model.predict(table.matrix());
    const DebutChance debuts(world.league, through, season, rookies);
    std::vector<Forecast> forecasts;
    for (const Rookie& rookie : ofGroup) {
        std::vector<float> prediction(columns.count());
        std::ranges::copy(predictions.row(forecasts.size()), prediction.begin());
        prediction[columns.plays(1)] = 1;
        for (int horizon = 1; horizon <= columns.horizons; ++horizon) {
            prediction[columns.plays(horizon)] *= debuts.of(freshPick(rookie.bio, rookie.place.draftPick, season));
        }
        Forecast& forecast =
            forecasts.emplace_back(Forecast{.player = rookie.bio.player, .group = group, .team = rookie.place.team});
        forecast.seasons = seasonsOf(view, columns, prediction, calibrations, rookie.place.team);
    }
    return forecasts;
}

} // namespace hashmark
