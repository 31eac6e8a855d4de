#include "command.h"

namespace hashmark::cli {

ModelOptions::ModelOptions(Command& command, bool offersRosters)
    : m_preset(command.text("--preset", "Start from this preset's settings, not the active model's",
                            {presetNames.begin(), presetNames.end()})),
      m_noRosters(offersRosters
                      ? command.flag("--no-rosters",
                                     "Use nothing of the projected season's rosters. The preset paper never does")
                      : std::make_shared<const bool>()),
      m_flags(command) {}

ModelChoice ModelOptions::choose(const Session& session, const Dataset& data, std::optional<int> through) const {
    ModelChoice choice = *m_preset
                             ? ModelChoice{ProjectionSettings::fromText(**m_preset), defaultSeed, data.lastSeason()}
                             : activeModel(data);
    choice.seed = session.seed.value_or(choice.seed);
    choice.through = through.value_or(choice.through);
    choice.usesRosters = !*m_noRosters;
    const ProjectionSettings before = choice.settings;
    m_flags.applyTo(choice.settings);
    for (const auto& parameter : ProjectionSettings::parameters()) {
        if (!before.reads(parameter) && parameter.get(choice.settings) != parameter.get(before)) {
            tell("--" + std::string(parameter.key) + " is read only by the preset " + std::string(parameter.onlyIn) +
                 ".");
        }
    }
    return choice;
}

void ModelOptions::passOverForProspect() const {
    if (*m_preset || m_flags.isAnyGiven()) {
        tell("Prospects have a model of their own, so --preset and the projection settings have no effect on him.");
    }
}

GroupOption::GroupOption(Command& command) {
    std::vector<std::string> codes(projectedGroups.size());
    std::ranges::transform(projectedGroups, codes.begin(), [](Group group) { return info(group).code; });
    m_code = command.text("--group", "Only this position group", codes);
}

std::vector<Group> GroupOption::groups() const {
    return *m_code ? std::vector{*groupFromCode(**m_code)} : ModelChoice().groups;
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
