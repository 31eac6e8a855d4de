#include "usecases/model_shelf.h"

#include "football/text.h"
#include "numerics/parallel.h"
#include "projection/codec.h"
#include "usecases/algorithm_version.h"

namespace hashmark {
namespace {

std::string partName(Group group, std::string_view what) {
    return std::string(info(group).code) + " " + std::string(what);
}

} // namespace

bool isPastMidseason(const League& league, int season) {
    // Eight games of seventeen, allowing for the teams that have had their week off.
    return league.seasonInProgress() == season && league.shareOfSeasonPlayed("", season) >= 0.45F;
}

ModelShelf::ModelShelf(const Dataset& data, const ModelChoice& choice) : m_data(data), m_choice(choice) {
    const int last = data.lastSeason();
    const int first = *data.league.firstSeason();
    if (first == last) {
        throw std::runtime_error(data.path.string() +
                                 " holds only one finished season, and a model needs at least two");
    }
    if (choice.through == data.league.seasonInProgress()) {
        throw std::runtime_error(std::to_string(choice.through) +
                                 " is still in progress. Nothing learns from it, and the seasons after it are "
                                 "projected only from midseason");
    }
    if (choice.through > last || choice.through <= first) {
        throw std::runtime_error(data.path.string() + " holds the finished seasons " + seasonRange(first, last) +
                                 ", so a model can learn through " + seasonRange(first + 1, last) + " and project " +
                                 seasonRange(first + 2, last + 1));
    }
    m_key = {std::string(projectionRunKind),          choice.settings.text(),         choice.seed, choice.through,
             data.league.fingerprint(choice.through), std::string(algorithmVersion())};
    if (const int next = choice.through + 1; isPastMidseason(data.league, next)) {
        m_provisionalKey = {"provisional",  m_key.settings, m_key.seed, next, data.league.fingerprint(next),
                            m_key.algorithm};
    }
}

const World& ModelShelf::world() {
    std::call_once(m_worldMade, [this] { m_world.emplace(m_data.league, m_choice.through); });
    return *m_world;
}

std::optional<std::string> ModelShelf::load(const RunKey& key, Group group, std::string_view what) const {
    Database database(m_data.path);
    return loadRunPart(database, key, partName(group, what));
}

void ModelShelf::save(const RunKey& key, Group group, std::string_view what, std::string content) const {
    Database database(m_data.path);
    saveRunParts(database, key, std::array{RunPart{partName(group, what), std::move(content)}});
}

GroupModel ModelShelf::model(Group group, const Task& task) {
    if (std::optional<std::string> stored = load(m_key, group, "model")) {
        return decodeModel(std::move(*stored));
    }
    GroupModel trained = trainGroup(world(), group, m_choice.settings, m_choice.seed, task);
    save(m_key, group, "model", encode(trained));
    return trained;
}

std::vector<Forecast> ModelShelf::forecasts(Group group, const Task& task) {
    if (std::optional<std::string> stored = load(m_key, group, "forecasts")) {
        return decodeForecasts(std::move(*stored));
    }
    std::vector<Forecast> made = forecastGroup(model(group, task.part(0, 0.85)), world(), Subjects::Everyone, task);
    save(m_key, group, "forecasts", encode(made));
    return made;
}

std::vector<Forecast> ModelShelf::provisionalForecasts(Group group, const Task& task) {
    if (!m_provisionalKey) {
        return {};
    }
    if (std::optional<std::string> stored = load(*m_provisionalKey, group, "forecasts")) {
        return decodeForecasts(std::move(*stored));
    }
    std::call_once(m_paceWorldMade, [this] { m_paceWorld.emplace(m_data.league, m_choice.through + 1); });
    std::vector<Forecast> made = forecastGroup(model(group, task), *m_paceWorld, Subjects::Active, task);
    save(*m_provisionalKey, group, "forecasts", encode(made));
    return made;
}

void ModelShelf::activate() {
    Database database(m_data.path);
    activateRun(database, m_key);
}

void ModelShelf::forEachGroup(const std::function<void(std::size_t, const Task&)>& work, const Task& task) const {
    SharedProgress progress(task, m_choice.groups.size());
    parallelFor(m_choice.groups.size(), [&](std::size_t i) {
        task.throwIfCancelled();
        work(i, progress.taskFor(i));
        progress.finish(i);
    });
}

} // namespace hashmark
