#include "usecases/prospects/lookup.h"

#include "usecases/projecting.h"

namespace hashmark {
namespace {

bool mayBeProspect(const Dataset& data, const std::string& nameOrId) {
    const auto hasSeasons = [](const Player* player) { return !player->seasons.empty(); };
    return data.hasCollege() && std::ranges::none_of(data.index.candidates(nameOrId), hasSeasons);
}

} // namespace

const Prospect* findProspect(const Notebook& notebook, const std::string& nameOrId) {
    if (!mayBeProspect(*notebook.data().data, nameOrId)) {
        return nullptr;
    }
    std::vector<const Prospect*> found = notebook.data().named(nameOrId);
    for (const Prospect& own : notebook.added()) {
        if (foldName(own.name) == foldName(nameOrId)) {
            found.push_back(&own);
        }
    }
    for (const std::string scheme : {"", "college:", "pfr:", "gsis:"}) {
        if (const Prospect* prospect = notebook.find(scheme + nameOrId)) {
            found = {prospect};
        }
    }
    if (found.size() > 1) {
        std::string message = "'" + nameOrId + "' could be several prospects. Give one's id:";
        for (const Prospect* prospect : found) {
            message += "\n  " + std::string(prospect->id) + "  " + nameAndSummary(*prospect);
        }
        throw std::runtime_error(message);
    }
    return found.empty() ? nullptr : found.front();
}

std::optional<NamedProspect> NamedProspect::find(const std::shared_ptr<const Dataset>& data,
                                                 const std::string& nameOrId, const Task& task) {
    // An NFL player does not wait for the classes to be built.
    if (!mayBeProspect(*data, nameOrId)) {
        return std::nullopt;
    }
    auto prospects = std::make_shared<const ProspectData>(data, task);
    const Notebook notebook(loadScoutWork(*data), prospects);
    const Prospect* found = findProspect(notebook, nameOrId);
    return found == nullptr ? std::nullopt : std::optional(NamedProspect(prospects, notebook.measured(*found)));
}

void NamedProspect::requireFirstSeason(std::optional<int> season) const {
    if (season.value_or(m_prospect.draftClass) != m_prospect.draftClass) {
        throw std::runtime_error(std::string(m_prospect.name) +
                                 " has not played in the NFL, so he is projected only from " +
                                 std::to_string(m_prospect.draftClass) + ", the year of his draft");
    }
}

Table NamedProspect::tabulate(std::uint32_t seed, const Task& task, Table (*make)(const ProspectView&)) const {
    const auto board = DraftBoard::make(m_data, m_prospect.draftClass, seed, task);
    const ProspectView view(*board, m_prospect, Stage::Draft);
    if (view.forecast().seasons.empty()) {
        throw std::runtime_error(nameAndSummary(m_prospect) + ": " + makeProspectCard(view).outlook);
    }
    return make(view);
}

Table NamedProspect::projection(std::uint32_t seed, const Task& task) const {
    return tabulate(seed, task, [](const ProspectView& view) {
        const Prospect& prospect = view.prospect;
        Table table = emptyProjectionTable();
        addForecast(table,
                    PlayerRecord{.player = PlayerId(prospect.id),
                                 .pfrId = prospect.person != nullptr ? prospect.person->bio.pfrId : "",
                                 .name = std::string(prospect.name)},
                    view.forecast());
        return table;
    });
}

Table NamedProspect::comparables(std::uint32_t seed, const Task& task) const {
    return tabulate(seed, task, lookalikesTable);
}

} // namespace hashmark
