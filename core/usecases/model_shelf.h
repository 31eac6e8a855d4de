#pragma once

#include "projection/best/rookies.h"
#include "projection/mayfield.h"
#include "store/runs.h"
#include "usecases/projecting.h"

#include <mutex>

namespace hashmark {

inline constexpr std::string_view projectionRunKind = "projection";

/// Whether the season is in progress, and far enough along to project from.
bool isPastMidseason(const League& league, int season);

/// "QB model".
std::string partName(Group group, std::string_view what);

/// Throws, saying which seasons would do, unless a model can learn through this one.
void requireTrainable(const Dataset& data, int through);

/// The stored parts of one run of the projection model. What is not on the shelf is trained and put there. Any
/// thread may ask.
class ModelShelf {
public:
    /// Both must outlive this object. Throws if the data does not reach the season that `choice` names.
    ModelShelf(const Dataset& data, const ModelChoice& choice);

    GroupModel model(Group group, const Task& task);
    std::vector<Forecast> forecasts(Group group, const Task& task);
    /// For the seasons after the one in progress, if that follows the model's last and is half played. Else nothing.
    std::vector<Forecast> provisionalForecasts(Group group, const Task& task);
    void activate();

    /// Calls `work(index into the choice's groups, task)` in parallel, and reports the progress of all as one.
    void forEachGroup(const std::function<void(std::size_t, const Task&)>& work, const Task& task);

private:
    const World& world();
    std::shared_ptr<const PooledModel> pooled(const Task& task);
    std::vector<Forecast> shelvedForecasts(const RunKey& key, Group group, const Task& task,
                                           const std::function<std::vector<Forecast>()>& make);

    const Dataset& m_data;
    const ModelChoice& m_choice;
    RunKey m_key;
    std::once_flag m_worldMade;
    std::optional<World> m_world;
    std::mutex m_poolingTurn;
    std::shared_ptr<const PooledModel> m_pooled;
    /// Forecasts that read a roster are a run of their own, so that a new roster retrains nothing.
    Roster m_roster;
    std::vector<Rookie> m_rookies;
    RunKey m_forecastKey;
    std::optional<RunKey> m_provisionalKey;
    std::once_flag m_paceWorldMade;
    std::optional<World> m_paceWorld;
};

} // namespace hashmark
