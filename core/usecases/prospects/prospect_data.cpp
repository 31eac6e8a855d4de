#include "usecases/prospects/prospect_data.h"

#include "football/text.h"
#include "store/resolved_tables.h"

#include <set>

namespace hashmark {
namespace {

/// Everything is read in the constructor's initialisers, where a file that does not exist must not be created.
template <class Load>
auto readIfAny(const Dataset& data, const Load& load) {
    std::optional<Database> database;
    return data.imports.empty() ? decltype(load(*database))() : load(database.emplace(data.path));
}

int latestClass(const College& college, const League& league) {
    return college.careers.empty() ? league.lastFinishedSeason().value_or(0) + 2 : college.lastSeason() + 1;
}

} // namespace

ProspectData::ProspectData(std::shared_ptr<const Dataset> dataset, const Task& task)
    : data(std::move(dataset)), fingerprint(readIfAny(*data, fingerprintOfProspects)),
      combine(readIfAny(*data, loadCombine)),
      campus(readIfAny(*data, [&](Database& database) { return loadCollege(database, task); }), task),
      finder(campus.college, task), classes(formClasses(sources(), latestClass(campus.college, data->league), task)),
      translation(campus, data->league, classes.prospects), norms(classes.prospects) {
    task.throwIfCancelled();
    m_names.reserve(classes.prospects.size());
    for (const Prospect& prospect : classes.prospects) {
        m_byId.add(prospect.id, prospect);
        m_names.push_back(m_arena.keep(" " + foldName(prospect.name)));
        m_byName.add(nameKey(m_names.back()), prospect);
    }
    // After every own id, so that those win.
    for (const Prospect& prospect : classes.prospects) {
        for (const PlayerId& id : prospect.person != nullptr ? prospect.person->ids : std::span<const PlayerId>()) {
            m_byId.add(id, prospect);
        }
        for (const std::string& id :
             prospect.career != nullptr ? prospect.career->publishedIds() : std::vector<std::string>()) {
            m_byId.add(std::string(CollegeCareer::idPrefix) + id, prospect);
        }
    }
    m_byId.finish();
    m_byName.finish();
}

std::vector<int> ProspectData::years() const {
    std::vector<int> years;
    for (const auto& [season, schools] : campus.college.schools) {
        years.insert(years.begin(), season + 1);
    }
    return years;
}

void ProspectData::requireClass(int year) const {
    const std::vector<int> all = years();
    if (all.empty()) {
        throw std::runtime_error(data->path.string() +
                                 " holds no college seasons. Import some, or run download --college");
    }
    if (!std::ranges::contains(all, year)) {
        throw std::runtime_error(data->path.string() + " has no class of " + std::to_string(year) +
                                 ": its college seasons lead to the classes of " +
                                 seasonRange(all.back(), all.front()));
    }
}

const Prospect* ProspectData::find(std::string_view id) const {
    const std::vector<const Prospect*> found = m_byId.find(id);
    return found.empty() ? nullptr : found.front();
}

std::vector<const Prospect*> ProspectData::named(std::string_view name) const {
    return m_byName.find(nameKey(foldName(name)));
}

std::vector<const Prospect*> ProspectData::search(std::string_view query, std::size_t limit) const {
    const std::string folded = foldName(query);
    std::vector<std::string> words;
    std::ranges::transform(split(folded, " "), std::back_inserter(words),
                           [](std::string_view word) { return " " + std::string(word); });
    std::vector<const Prospect*> found;
    for (std::size_t i = 0; i < m_names.size() && !words.empty() && !campus.college.careers.empty(); ++i) {
        const auto isInName = [&](const std::string& word) { return m_names[i].contains(word); };
        if (std::ranges::all_of(words, isInName) && !hasPlayed(classes.prospects[i])) {
            found.push_back(&classes.prospects[i]);
        }
    }
    std::ranges::stable_sort(found, std::greater(),
                             [](const Prospect* one) { return std::pair(one->draftClass, one->isInvited()); });
    found.resize(std::min(found.size(), limit));
    return found;
}

bool hasPlayed(const Prospect& prospect) {
    return prospect.person != nullptr && !prospect.person->seasons.empty();
}

std::string prospectSummary(const Prospect& prospect) {
    std::vector<std::string> parts{std::string(info(prospect.group).code), prospect.school,
                                   "class of " + std::to_string(prospect.draftClass)};
    std::erase(parts, "");
    return join(parts, ", ");
}

std::string nameAndSummary(const Prospect& prospect) {
    return std::string(prospect.name) + " (" + prospectSummary(prospect) + ")";
}

Table conferenceTable(const ProspectData& data) {
    using enum TableColumn::Type;
    Table table(
        {{"conference", "Conference"},
         {"seasons", "Seasons"},
         {"delta", "Strength", Number, 2,
          "The paper's delta: its players' production in their first NFL seasons over that in their last college one"},
         {"players", "Players", Number, 0, "Those who played in both, linemen and specialists aside"},
         {"basis", "Basis", Text, 0, "With too few players it is assumed to be as weak as the weakest measured"}});
    for (const ConferenceStrength& one : data.translation.conferences()) {
        table.add(one.name, one.firstSeason > 0 ? seasonRange(one.firstSeason, one.lastSeason) : "", one.delta,
                  one.players, one.isAssumed ? "assumed" : "measured");
    }
    return table;
}

std::string describeConferences(const ProspectData& data) {
    std::vector<ConferenceStrength> measured = data.translation.conferences();
    std::erase_if(measured, [](const ConferenceStrength& one) { return one.isAssumed; });
    if (measured.size() < 2) {
        return "Too few college players have been followed into the NFL to compare conferences.";
    }
    return "Production in the " + measured.front().name + " has carried to the NFL " +
           readableNumber(measured.front().delta / measured.back().delta, 1) + " times as well as in the " +
           measured.back().name + ".";
}

std::string describeTranslation(const ProspectData& data) {
    const std::optional<int> base = data.translation.baseSeason();
    return base ? "A translation restates the same games in the NFL of " + std::to_string(*base) +
                      ", allowing for stadium, year and conference. It is not a prediction."
                : "Translations need NFL seasons, and players who were in both leagues.";
}

Table unsureLinksTable(const ProspectData& data) {
    Table table({{"name", "In the NFL's lists"},
                 {"school", "School"},
                 {"class", "Year", TableColumn::Type::Serial},
                 {"candidates", "Could be"}});
    std::set<std::pair<std::string, int>> listed;
    for (const UnsureLink& link : data.classes.unsure) {
        std::vector<std::string> candidates;
        for (const CollegeCareer* career : link.candidates) {
            const CollegeSeason& last = career->seasons.back();
            candidates.push_back(std::string(career->name) + " (" + last.label.text() + ", " +
                                 last.school->name.text() + ", " +
                                 seasonRange(career->seasons.front().season(), last.season()) + ")");
        }
        if (listed.emplace(link.name, link.year).second) {
            table.add(link.name, link.school, link.year, join(candidates, " or "));
        }
    }
    return table;
}

} // namespace hashmark
