#include "usecases/model_shelf.h"

#include "football/fingerprint.h"
#include "football/text.h"
#include "numerics/parallel.h"
#include "projection/codec.h"
#include "usecases/algorithm_version.h"
#include "usecases/fantasy.h"

namespace hashmark {
namespace {

constexpr const char* pooledPart = "pooled model";

} // namespace

std::string partName(Group group, std::string_view what) {
    return std::string(info(group).code) + " " + std::string(what);
}

bool isPastMidseason(const League& league, int season) {
    // Eight games of seventeen, allowing for the teams that have had their week off.
    return league.seasonInProgress() == season && league.shareOfSeasonPlayed("", season) >= 0.45F;
}

void requireTrainable(const Dataset& data, int through) {
    const int last = data.lastSeason();
    const int first = *data.league.firstSeason();
    if (first == last) {
        throw std::runtime_error(data.path.string() +
                                 " holds only one finished season, and a model needs at least two");
    }
    if (through == data.league.seasonInProgress()) {
        throw std::runtime_error(std::to_string(through) +
                                 " is still in progress. Nothing learns from it, and the seasons after it are "
                                 "projected only from midseason");
    }
    if (through > last || through <= first) {
        throw std::runtime_error(data.path.string() + " holds the finished seasons " + seasonRange(first, last) +
                                 ", so a model can learn through " + seasonRange(first + 1, last) + " and project " +
                                 seasonRange(first + 2, last + 1));
    }
}

ModelShelf::ModelShelf(const Dataset& data, const ModelChoice& choice) : m_data(data), m_choice(choice) {
    requireTrainable(data, choice.through);
    m_key = {std::string(projectionRunKind),          choice.settings.text(),         choice.seed, choice.through,
             data.league.fingerprint(choice.through), std::string(algorithmVersion())};
    m_forecastKey = m_key;
    if (choice.usesRosters && choice.settings.preset == Preset::Best && !data.league.isFinished(choice.through + 1)) {
        // Any other roster is made of those who turned out to play.
        if (Roster next = data.league.rosterOf(choice.through + 1); next.isPreseason) {
            m_roster = std::move(next);
        }
    }
    for (const auto& [id, place] : m_roster.places) {
        m_forecastKey.kind = "with rosters";
        m_forecastKey.inputs +=
            Fingerprint().add(id).add(place.team).add(place.rookieGroup).add(place.draftPick).value();
        if (const Player* person = data.league.findPerson(id); person != nullptr && place.rookieGroup) {
            m_rookies.push_back({person->bio, place});
            m_forecastKey.inputs += Fingerprint().add(person->bio).value();
        }
    }
    if (const int next = choice.through + 1; isPastMidseason(data.league, next)) {
        m_provisionalKey = {"provisional",  m_key.settings, m_key.seed, next, data.league.fingerprint(next),
                            m_key.algorithm};
    }
}

const World& ModelShelf::world() {
    std::call_once(m_worldMade, [this] { m_world.emplace(m_data.league, m_choice.through); });
    return *m_world;
}

std::shared_ptr<const PooledModel> ModelShelf::pooled(const Task& task) {
    const std::scoped_lock lock(m_poolingTurn);
    if (!m_pooled && m_choice.settings.preset == Preset::Best) {
        const auto make = [&] { return encode(*trainPooled(world(), m_choice.settings, m_choice.seed, task)); };
        m_pooled =
            std::make_shared<const PooledModel>(decodePooled(keptRunPart(m_data.path, m_key, pooledPart, make, task)));
    }
    return m_pooled;
}

GroupModel ModelShelf::model(Group group, const Task& task) {
    const auto make = [&] {
        return encode(trainGroup(world(), group, m_choice.settings, m_choice.seed, pooled(task), task));
    };
    GroupModel model = decodeModel(keptRunPart(m_data.path, m_key, partName(group, "model"), make, task));
    model.pooled = pooled(task);
    return model;
}

std::vector<Forecast> ModelShelf::shelvedForecasts(const RunKey& key, Group group, const Task& task,
                                                   const std::function<std::vector<Forecast>()>& make) {
    std::vector<Forecast> forecasts = decodeForecasts(
        keptRunPart(m_data.path, key, partName(group, "forecasts"), [&] { return encode(make()); }, task));
    rescore(forecasts, m_data.league, Scoring(m_choice.scoring.value_or(m_data.fantasy.scoring)));
    return forecasts;
}

std::vector<Forecast> ModelShelf::forecasts(Group group, const Task& task) {
    return shelvedForecasts(m_forecastKey, group, task, [&] {
        std::vector<Forecast> made =
            forecastGroup(model(group, task.part(0, 0.85)), world(), Subjects::Everyone, m_roster, task);
        std::ranges::move(forecastRookies(world(), group, m_choice.through, m_rookies, m_choice.settings, m_choice.seed,
                                          task.withoutProgress()),
                          std::back_inserter(made));
        std::ranges::sort(made, {}, &Forecast::player);
        return made;
    });
}

std::vector<Forecast> ModelShelf::provisionalForecasts(Group group, const Task& task) {
    if (!m_provisionalKey) {
        return {};
    }
    return shelvedForecasts(*m_provisionalKey, group, task, [&] {
        std::call_once(m_paceWorldMade, [this] { m_paceWorld.emplace(m_data.league, m_choice.through + 1); });
        return forecastGroup(model(group, task), *m_paceWorld, Subjects::Active, {}, task);
    });
}

void ModelShelf::activate() {
    Database database(m_data.path);
    activateRun(database, m_key);
}

void ModelShelf::forEachGroup(const std::function<void(std::size_t, const Task&)>& work, const Task& task) {
    // Trained before the groups, the pooled model has every thread to itself.
    Database database(m_data.path);
    const bool isNew = m_choice.settings.preset == Preset::Best && !hasRunPart(database, m_key, pooledPart);
    if (isNew) {
        pooled(task.part(0, 0.35));
    }
    const Task rest = task.part(isNew ? 0.35 : 0, 1);
    SharedProgress progress(rest, m_choice.groups.size());
    parallelFor(m_choice.groups.size(), [&](std::size_t i) {
        task.throwIfCancelled();
        work(i, progress.taskFor(i));
        progress.finish(i);
    });
}

} // namespace hashmark
