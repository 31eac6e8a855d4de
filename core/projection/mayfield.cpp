#include "projection/mayfield.h"

namespace hashmark {

GroupModel trainGroup(const World& world, Group group, const ProjectionSettings& settings, std::uint32_t seed,
                      std::shared_ptr<const PooledModel> pooled, const Task& task) {
    const GroupView view(world, group, world.season);
    GroupModel model{group, world.season, settings, seed, view.careers.stats};
    model.settings.window = settings.windowFor(group);
    model.pooled = std::move(pooled);
    if (std::ranges::contains(model.stats, "games"_stat)) {
        settings.preset == Preset::Paper ? trainPaper(model, view.careers, task)
                                         : trainBest(model, world, view.careers, task);
    }
    return model;
}

std::vector<Forecast> forecastGroup(const GroupModel& model, const World& world, Subjects subjects,
                                    const Roster& roster, const Task& task) {
    if (world.season < model.through) {
        throw std::logic_error("a model must not forecast the seasons that it was trained on");
    }
    if (model.calibrations.empty()) {
        return {};
    }
    task.throwIfCancelled();
    const GroupView view(world, model.group, model.through, model.stats);
    std::vector<Subject> chosen = chooseSubjects(view, subjects, model.settings.window);
    model.settings.preset == Preset::Paper ? forecastPaper(model, view, chosen, task)
                                           : forecastBest(model, view, roster, chosen, task);
    std::vector<Forecast> forecasts;
    for (Subject& subject : chosen) {
        if (!subject.forecast.comparables.empty()) {
            std::ranges::sort(subject.forecast.seasons, {}, &SeasonForecast::horizon);
            forecasts.push_back(std::move(subject.forecast));
        }
    }
    return forecasts;
}

} // namespace hashmark
