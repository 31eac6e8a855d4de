#include "prospects/linking.h"

#include "football/schools.h"
#include "football/text.h"

#include <functional>

namespace hashmark {
namespace {

using CollegeCareers = std::vector<const CollegeCareer*>;

/// Rosters sometimes keep a player for a year after he left, and some wait years for the NFL.
bool fitsYear(const CollegeCareer& career, int year) {
    return career.seasons.front().season() < year && career.lastSeason() >= year - 4 && career.lastSeason() <= year;
}

CollegeCareers keeping(CollegeCareers careers, const std::function<bool(const CollegeCareer&)>& isKept) {
    std::erase_if(careers, [&](const CollegeCareer* career) { return !isKept(*career); });
    return careers;
}

} // namespace

std::string familiarKey(std::string_view name) {
    const std::string key = nameKey(name);
    return key.substr(0, 1) + "-" + key.substr(key.rfind('-') + 1);
}

Group groupOfListed(const PlayerRecord& bio) {
    return collegePosition(bio.nflversePosition, bio.careerPosition, bio.weight, {}).group;
}

CareerFinder::CareerFinder(const College& college, const Task& task) {
    for (const CollegeCareer& career : college.careers) {
        task.throwIfCancelled();
        m_byName.add(familiarKey(career.name), career);
        std::ranges::for_each(career.publishedIds(), [&](const std::string& id) { m_byId.add(id, career); });
    }
    m_byName.finish();
    m_byId.finish();
}

bool attended(const CollegeCareer& career, std::string_view schools) {
    return std::ranges::any_of(split(schools, ";,/"), [&](std::string_view school) {
        return std::ranges::any_of(career.seasons, [&, key = schoolKey(school)](const CollegeSeason& season) {
            return schoolKey(season.school->name) == key;
        });
    });
}

const CollegeCareer* CareerFinder::find(const Entrant& entrant, std::vector<UnsureLink>& unsure) const {
    const PlayerRecord& bio = entrant.bio;
    const auto lookUp = [&](const KeyIndex<CollegeCareer>& index, const std::string& key) {
        return keeping(index.find(key), [&](const CollegeCareer& career) { return fitsYear(career, entrant.year); });
    };
    for (const std::string& id : {"sr:" + bio.collegeId, "espn:" + bio.espnId}) {
        // An id can be a namesake's, or in ESPN's older numbering a stranger's.
        const CollegeCareers found = keeping(lookUp(m_byId, id), [&](const CollegeCareer& career) {
            return attended(career, bio.college) || nameKey(career.name) == nameKey(bio.name);
        });
        if (found.size() == 1) {
            return found.front();
        }
    }
    const CollegeCareers family = lookUp(m_byName, familiarKey(bio.name));
    const auto isNamed = [key = nameKey(bio.name)](const CollegeCareer& c) { return nameKey(c.name) == key; };
    const auto isThere = [&](const CollegeCareer& career) { return attended(career, bio.college); };
    const auto justLeft = [&](const CollegeCareer& career) { return career.lastSeason() == entrant.year - 1; };
    const CollegeCareers namesakes = keeping(family, isNamed);
    const CollegeCareers there = keeping(namesakes, isThere);
    // "Mike" for "Michael": the surname, the initial, the school and the very year.
    const CollegeCareers familiar = keeping(family, [&](const CollegeCareer& career) {
        return there.empty() && justLeft(career) && career.seasons.size() > 1 && isThere(career);
    });
    for (const CollegeCareers& found : {there, keeping(there, justLeft), familiar}) {
        if (found.size() == 1) {
            return found.front();
        }
    }
    // A namesake at another school is a doubt only if he played on the same side of the ball.
    const Group group = groupOfListed(bio);
    const auto isAlike = [&](const CollegeCareer& career) {
        return justLeft(career) &&
               defensiveGroups.contains(career.seasons.back().position.group) == defensiveGroups.contains(group);
    };
    if (CollegeCareers doubts = there.empty() ? keeping(namesakes, isAlike) : there; !doubts.empty()) {
        unsure.push_back({bio.name, bio.college, entrant.year, std::move(doubts)});
    }
    return nullptr;
}

} // namespace hashmark
