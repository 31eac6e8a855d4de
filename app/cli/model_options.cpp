#include "command.h"

namespace hashmark::cli {

ModelOptions::ModelOptions(Command& command)
    : m_preset(command.text("--preset", "Start from this preset's settings, not the active model's", {"paper"})) {
    for (const Hyperparameter& parameter : hyperparameters()) {
        m_hyperparameters.push_back(
            command.real("--" + std::string(parameter.key), std::string(parameter.help) + ": " + parameter.allowed()));
    }
}

ModelChoice ModelOptions::choose(const Session& session, const Dataset& data, std::optional<int> through) const {
    ModelChoice choice = *m_preset ? ModelChoice{.through = data.lastSeason()} : activeModel(data);
    choice.seed = session.seed.value_or(choice.seed);
    choice.through = through.value_or(choice.through);
    for (std::size_t i = 0; i < m_hyperparameters.size(); ++i) {
        if (const std::optional<double> value = *m_hyperparameters[i]) {
            try {
                hyperparameters()[i].set(choice.settings, *value);
            } catch (const std::invalid_argument& error) {
                throw UsageError(std::string("--") + error.what());
            }
        }
    }
    return choice;
}

void addRosterFlag(Command& command) {
    command.flag("--no-rosters", "Use nothing of the projected season's rosters. The preset paper never does");
}

std::optional<int> seasonBefore(std::optional<int> season) {
    return season ? std::optional(*season - 1) : std::nullopt;
}

SeasonSpan seasonsAfter(SeasonSpan seasons, int through) {
    if (seasons.first <= through) {
        throw UsageError("--seasons must start after --through: a model is not tested on what it learned from");
    }
    return seasons;
}

} // namespace hashmark::cli
