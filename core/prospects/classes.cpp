#include "prospects/classes.h"

#include <set>

namespace hashmark {
namespace {

constexpr std::ptrdiff_t seasonsToBeEligible = 3;

std::span<const CollegeSeason> seasonsBefore(const CollegeCareer& career, int year) {
    return {career.seasons.begin(),
            std::ranges::find_if(career.seasons, [&](const CollegeSeason& one) { return one.season() >= year; })};
}

int entryYear(const Player& person) {
    const int debut = person.seasons.empty() ? 0 : person.seasons.front().season;
    return person.bio.draftYear.value_or(person.bio.firstSeason.value_or(person.bio.combineYear.value_or(debut)));
}

class ClassMaker {
public:
    ClassMaker(const ClassSources& sources, int lastYear)
        : m_sources(sources), m_lastYear(lastYear), m_ties(sources.college.careers.size()) {
        for (const std::vector<Player>* people : {&sources.league.players(), &sources.league.entrants()}) {
            for (const Player& person : *people) {
                if (isInSpan(entryYear(person))) {
                    addPerson(person);
                }
            }
        }
    }

    DraftClasses make(const Task& task) && {
        std::ranges::for_each(m_sources.college.links, [&](const CollegeLinkRecord& link) { follow(link); });
        m_classes.prospects.reserve(m_sources.college.careers.size() + m_sources.combine.size() + m_people.size());
        std::vector<const PlayerRecord*> strangers;
        for (const PlayerRecord& row : m_sources.combine) {
            task.throwIfCancelled();
            if (isInSpan(*row.combineYear) && !invite(row)) {
                strangers.push_back(&row);
            }
        }
        for (const Player* person : m_people) {
            task.throwIfCancelled();
            lookFor(*person);
        }
        for (const CollegeCareer& career : m_sources.college.careers) {
            task.throwIfCancelled();
            addCareer(career);
        }
        for (const PlayerRecord* row : strangers) {
            addListed(*row, *row->combineYear, personOf(row->player), true);
        }
        for (const Player* person : m_people) {
            if (person->bio.draftPick && person->bio.draftYear) {
                addListed(person->bio, *person->bio.draftYear, person, false);
            }
        }
        std::ranges::sort(m_classes.prospects, {}, [](const Prospect& p) { return std::tie(p.draftClass, p.id); });
        return std::move(m_classes);
    }

private:
    /// What the NFL's lists say of one college career.
    struct Ties {
        const PlayerRecord* combine = nullptr;
        const Player* person = nullptr;
        std::optional<int> draftYear, pick;
    };

    [[nodiscard]] bool isInSpan(int year) const { return year > m_sources.college.firstSeason() && year <= m_lastYear; }
    Ties& tiesOf(const CollegeCareer& career) {
        return m_ties[static_cast<std::size_t>(&career - m_sources.college.careers.data())];
    }
    [[nodiscard]] const Player* personOf(const std::string& id) const {
        return m_byId.contains(id) ? m_byId.at(id) : nullptr;
    }

    void addPerson(const Player& person) {
        m_people.push_back(&person);
        m_byId.emplace(person.id(), &person);
        for (const PlayerId& id : person.ids) {
            m_byId.emplace(id, &person);
        }
        if (person.bio.draftYear && person.bio.draftPick) {
            m_byId.emplace(pickKey(*person.bio.draftYear, *person.bio.draftPick), &person);
        }
    }

    static std::string pickKey(int year, int pick) { return std::to_string(year) + "/" + std::to_string(pick); }

    void tie(const CollegeCareer& career, const Player* person) {
        if (Ties& ties = tiesOf(career);
            person != nullptr && ties.person == nullptr && m_placed.insert(person).second) {
            ties.person = person;
            if (person->bio.draftPick && person->bio.draftYear) {
                std::tie(ties.draftYear, ties.pick) = std::tie(person->bio.draftYear, person->bio.draftPick);
            }
        }
    }

    void follow(const CollegeLinkRecord& link) {
        const CollegeCareer* career = m_sources.college.find(link.player);
        if (career == nullptr) {
            return;
        }
        if (link.draftPick > 0 && link.draftYear && isInSpan(*link.draftYear)) {
            std::tie(tiesOf(*career).draftYear, tiesOf(*career).pick) = std::tie(link.draftYear, link.draftPick);
        }
        for (const std::string& id :
             {makePlayerId(IdScheme::Pfr, link.pfrId), makePlayerId(IdScheme::Gsis, link.gsisId),
              pickKey(link.draftYear.value_or(0), link.draftPick.value_or(0))}) {
            tie(*career, personOf(id));
        }
    }

    /// Never by way of an NFL id, or only those who made it would be found.
    bool invite(const PlayerRecord& row) {
        const CollegeCareer* career = m_sources.finder.find({row, *row.combineYear}, m_classes.unsure);
        if (career == nullptr || tiesOf(*career).combine != nullptr) {
            return false;
        }
        tiesOf(*career).combine = &row;
        tie(*career, personOf(row.player));
        return true;
    }

    void lookFor(const Player& person) {
        // One who is known from the combine alone has been looked for.
        const bool isNew = person.bio.draftYear || person.bio.firstSeason || !person.seasons.empty();
        if (isNew && !m_placed.contains(&person)) {
            if (const CollegeCareer* career =
                    m_sources.finder.find({person.bio, entryYear(person)}, m_classes.unsure)) {
                tie(*career, &person);
            }
        }
    }

    void addCareer(const CollegeCareer& career) {
        const Ties& ties = tiesOf(career);
        const std::span<const CollegeSeason> known = seasonsBefore(career, m_lastYear + 1);
        const std::optional<int> listedIn = ties.combine != nullptr ? ties.combine->combineYear : ties.draftYear;
        const int year = listedIn.value_or(known.empty() ? 0 : known.back().season() + 1);
        Prospect prospect{career.id, career.name};
        prospect.seasons = seasonsBefore(career, year);
        prospect.isEligible =
            std::ssize(prospect.seasons) >= seasonsToBeEligible && prospect.seasons.back().season() == year - 1;
        if (year > m_lastYear || prospect.seasons.empty() || (!listedIn && !prospect.isEligible)) {
            return;
        }
        const SchoolSeason& school = *prospect.seasons.back().school;
        prospect.school = school.name;
        prospect.conference = school.conference;
        prospect.draftClass = year;
        prospect.career = &career;
        prospect.combine = ties.combine;
        if (prospect.isInvited()) {
            prospect.group = groupAtCombine(*ties.combine, prospect.seasons.back());
        }
        prospect.group = prospect.group == Group::Unknown ? prospect.collegeGroup() : prospect.group;
        prospect.pick = ties.pick;
        prospect.person = ties.person;
        m_classes.prospects.push_back(prospect);
    }

    static Group groupAtCombine(const PlayerRecord& row, const CollegeSeason& last) {
        if (row.nflversePosition == "EDGE") {
            return Group::Edge;
        }
        return collegePosition(row.nflversePosition, last.label, row.weight, last.stats()).group;
    }

    void addListed(const PlayerRecord& bio, int year, const Player* person, bool isInvited) {
        if (person != nullptr && !m_placed.insert(person).second) {
            return;
        }
        Prospect prospect{bio.player, bio.name, bio.college, "", year, groupOfListed(bio)};
        prospect.combine = isInvited ? &bio : nullptr;
        prospect.pick = person != nullptr ? person->bio.draftPick : std::nullopt;
        prospect.person = person;
        m_classes.prospects.push_back(prospect);
    }

    const ClassSources& m_sources;
    int m_lastYear;
    /// By career.
    std::vector<Ties> m_ties;
    std::vector<const Player*> m_people;
    std::unordered_map<std::string, const Player*> m_byId;
    std::set<const Player*> m_placed;
    DraftClasses m_classes;
};

} // namespace

std::span<const Prospect> DraftClasses::of(int draftClass) const {
    return std::ranges::equal_range(prospects, draftClass, {}, &Prospect::draftClass);
}

DraftClasses formClasses(const ClassSources& sources, int lastYear, const Task& task) {
    return ClassMaker(sources, lastYear).make(task);
}

} // namespace hashmark
