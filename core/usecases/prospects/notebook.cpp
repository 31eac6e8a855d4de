#include "usecases/prospects/notebook.h"

#include "football/schools.h"
#include "football/text.h"

namespace hashmark {
namespace {

constexpr auto listPrefixes = std::to_array<std::string_view>({"watch:", "order:", "schools:"});

std::vector<const Player*> playersNamed(const Dataset& data, std::string_view name) {
    const std::string key = nameKey(foldName(name));
    std::vector<const Player*> found = data.index.matching(key);
    std::erase_if(found, [&](const Player* player) {
        return player->seasons.empty() || nameKey(foldName(player->bio.name)) != key;
    });
    return found;
}

} // namespace

std::string listKey(ListKind kind, std::string_view name) {
    return std::string(listPrefixes.at(static_cast<std::size_t>(kind))).append(name);
}

Notebook::Notebook(ScoutWork work, std::shared_ptr<const ProspectData> data)
    : m_work(std::move(work)), m_data(std::move(data)) {
    for (const auto& [id, note] : m_work.notes) {
        const Prospect* prospect = note.draftClass ? nullptr : prospectOf({id, note.name});
        // One who was added by hand gives way to the same man in the data.
        for (const Prospect* namesake : note.draftClass ? m_data->named(note.name) : std::vector<const Prospect*>()) {
            prospect = namesake->draftClass == note.draftClass && schoolKey(namesake->school) == schoolKey(note.school)
                           ? namesake
                           : prospect;
        }
        if (prospect == nullptr && note.draftClass) {
            const float weight = note.measured[Measure::Weight];
            const Position position = collegePosition(
                note.position, "", isKnown(weight) ? std::optional(static_cast<int>(weight)) : std::nullopt, {});
            // Interned, because a copy of him may outlive this notebook.
            prospect = &m_added.emplace_back(
                Prospect{InternedText(id), InternedText(note.name), note.school, "", *note.draftClass, position.group});
        }
        if (prospect != nullptr && (prospect->id == id || !m_noteIds.contains(prospect->id))) {
            m_noteIds[prospect->id] = id;
        }
    }
}

const Prospect* Notebook::find(const std::string& id) const {
    const auto own = std::ranges::find(m_added, id, &Prospect::id);
    return own != m_added.end() ? &*own : m_data->find(id);
}

const Prospect* Notebook::prospectOf(const Anchor& anchor) const {
    if (const Prospect* prospect = find(anchor.id);
        prospect != nullptr || m_data->data->league.findPlayer(anchor.id) != nullptr) {
        return prospect;
    }
    const std::vector<const Prospect*> namesakes = m_data->named(anchor.name);
    return namesakes.size() == 1 ? namesakes.front() : nullptr;
}

const Player* Notebook::playerOf(const Anchor& anchor) const {
    if (const Player* player = m_data->data->league.findPlayer(anchor.id)) {
        return player;
    }
    if (const Prospect* prospect = prospectOf(anchor)) {
        return hasPlayed(*prospect) ? prospect->person : nullptr;
    }
    const std::vector<const Player*> namesakes = playersNamed(*m_data->data, anchor.name);
    return namesakes.size() == 1 && !anchor.id.starts_with("college:") && m_data->named(anchor.name).empty()
               ? namesakes.front()
               : nullptr;
}

const ScoutNote* Notebook::noteOf(const Prospect& prospect) const {
    const auto id = m_noteIds.find(prospect.id);
    return id != m_noteIds.end() ? &m_work.notes.at(id->second) : nullptr;
}

Prospect Notebook::measured(Prospect prospect) const {
    const ScoutNote* note = noteOf(prospect);
    prospect.own = note != nullptr ? note->measured : Measurements();
    return prospect;
}

std::string_view Notebook::statusOf(const Prospect& prospect) const {
    if (const ScoutNote* note = noteOf(prospect); note != nullptr && !note->status.empty()) {
        return note->status;
    }
    const std::optional<int> classYear = prospect.seasons.empty() ? std::nullopt : prospect.seasons.back().classYear;
    if (classYear ? classYear >= 4 : prospect.seasons.size() >= 4) {
        return "senior";
    }
    return prospect.isInvited() || prospect.pick ? "declared" : "undecided";
}

std::vector<std::string> Notebook::listNames(ListKind kind) const {
    const std::string prefix = listKey(kind, "");
    std::vector<std::string> names;
    for (const auto& [key, entries] : m_work.lists) {
        if (key.starts_with(prefix) && !entries.empty()) {
            names.push_back(key.substr(prefix.size()));
        }
    }
    return names;
}

std::span<const Anchor> Notebook::list(const std::string& key) const {
    return m_work.lists.contains(key) ? m_work.lists.at(key) : std::span<const Anchor>();
}

std::map<std::string_view, std::size_t> Notebook::places(const std::string& key) const {
    std::map<std::string_view, std::size_t> places;
    for (const Anchor& entry : list(key)) {
        if (const Prospect* prospect = prospectOf(entry)) {
            places.emplace(prospect->id, static_cast<std::size_t>(&entry - list(key).data()));
        }
    }
    return places;
}

bool Notebook::isSame(const Anchor& a, const Anchor& b) const {
    return a.id == b.id || (prospectOf(a) != nullptr && prospectOf(a) == prospectOf(b));
}

bool Notebook::isListed(const std::string& key, const Anchor& anchor) const {
    return std::ranges::any_of(list(key), [&](const Anchor& entry) { return isSame(entry, anchor); });
}

ScoutNote& Notebook::noteIn(ScoutWork& work, const Prospect& prospect) const {
    const ScoutNote* known = noteOf(prospect);
    const std::string id(known != nullptr ? known->id : prospect.id);
    return work.notes.try_emplace(id, ScoutNote{id, std::string(prospect.name)}).first->second;
}

void Notebook::strike(ScoutWork& work, const std::string& key, const Anchor& anchor) const {
    std::erase_if(work.lists[key], [&](const Anchor& entry) { return isSame(entry, anchor); });
}

void Notebook::enlist(ScoutWork& work, const std::string& key, const Anchor& anchor, std::size_t place) const {
    strike(work, key, anchor);
    std::vector<Anchor>& entries = work.lists[key];
    entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(std::min(place, entries.size())), anchor);
}

void Notebook::reorder(ScoutWork& work, const std::string& key, std::span<const Anchor> anchors, int direction) const {
    std::vector<Anchor>& entries = work.lists[key];
    const auto moves = [&](const Anchor& entry) {
        return std::ranges::any_of(anchors, [&](const Anchor& one) { return isSame(entry, one); });
    };
    if (direction > 0 && !entries.empty() && moves(entries.back())) {
        entries.pop_back();
    }
    for (std::size_t step = 1; step < entries.size(); ++step) {
        const std::size_t from = direction < 0 ? step : entries.size() - 1 - step;
        const std::size_t to = direction < 0 ? from - 1 : from + 1;
        if (moves(entries[from]) && !moves(entries[to])) {
            std::swap(entries[from], entries[to]);
        }
    }
    std::ranges::copy_if(anchors, std::back_inserter(entries),
                         [&](const Anchor& one) { return direction < 0 && !isListed(key, one); });
}

void Notebook::enlistNames(ScoutWork& work, const std::string& key, std::string_view lines) const {
    const int recent = m_data->data->league.lastFinishedSeason().value_or(0) - 1;
    for (const std::string_view line : split(lines, "\r\n")) {
        // A row from a spreadsheet starts with the name, perhaps after its number.
        const std::string_view rest = line.substr(std::min(line.find_first_not_of("0123456789.)\t -*"), line.size()));
        const std::string name(rest.substr(0, rest.find_first_of("\t,(")));
        if (foldName(name).empty()) {
            continue;
        }
        std::vector<Anchor> found;
        for (const Player* player : playersNamed(*m_data->data, name)) {
            if (player->seasons.back().season >= recent) {
                found.push_back({player->id(), player->bio.name});
            }
        }
        for (const Prospect* prospect : m_data->named(name)) {
            if (prospect->draftClass > recent + 1 && !hasPlayed(*prospect)) {
                found.push_back(prospect->anchor());
            }
        }
        for (const Prospect& prospect : m_added) {
            if (foldName(prospect.name) == foldName(name)) {
                found.push_back(prospect.anchor());
            }
        }
        enlist(work, key, found.size() == 1 ? found.front() : Anchor{"name:" + foldName(name), name});
    }
}

ScoutNote& addProspect(ScoutWork& work, const std::string& name, const std::string& position, const std::string& school,
                       int draftClass) {
    const PlayerId id =
        makePlayerId(IdScheme::User, std::to_string(draftClass) + "/" + nameKey(name) + "/" + schoolKey(school));
    ScoutNote& note = work.notes[id];
    std::tie(note.id, note.name, note.position, note.school, note.draftClass) =
        std::tie(id, name, position, school, draftClass);
    return note;
}

Table watchListTable(const Notebook& notebook, const std::string& key) {
    Table table({{"player_id", "Id"},
                 {"prospect_id", "Prospect's id"},
                 {"name", "Player"},
                 {"who", "Who he is"},
                 {"grade", "Grade", TableColumn::Type::Number, 1},
                 {"note", "Note"}});
    for (const Anchor& entry : notebook.list(key)) {
        const Player* player = notebook.playerOf(entry);
        const Prospect* prospect = notebook.prospectOf(entry);
        const ScoutNote* note = prospect != nullptr ? notebook.noteOf(*prospect) : nullptr;
        std::string who =
            prospect != nullptr ? prospectSummary(*prospect) : "Not found, or one of several of that name";
        who = player != nullptr ? careerSummary(*player) : who;
        table.add(player != nullptr ? player->id() : "", prospect != nullptr ? prospect->id : "", entry.name, who,
                  note != nullptr ? note->grade : std::nullopt, note != nullptr ? note->note : "");
    }
    return table;
}

ScoutWork loadScoutWork(const Dataset& data) {
    if (!std::filesystem::exists(data.path)) {
        return {};
    }
    Database database(data.path);
    return loadScoutWork(database);
}

} // namespace hashmark
