#pragma once

#include "football/college.h"
#include "football/key_index.h"
#include "numerics/task.h"

namespace hashmark {

/// Someone on an NFL list, as far as he can be looked for among college careers.
struct Entrant {
    const PlayerRecord& bio;
    /// That of his combine, his draft or his first season.
    int year = 0;
};

/// A link that was not made, because the evidence allows more than one reading.
struct UnsureLink {
    std::string name, school;
    int year = 0;
    std::vector<const CollegeCareer*> candidates;
};

/// What "Mike Smith" and "Michael Smith Jr." have in common: the initial and the surname.
std::string familiarKey(std::string_view name);

/// By the labels and weight of an NFL list.
Group groupOfListed(const PlayerRecord& bio);

/// Whether any of his schools is among these, which may be separated by semicolons.
bool attended(const CollegeCareer& career, std::string_view schools);

/// Finds the college career of someone in the NFL: by id, else by name with school and year.
class CareerFinder {
public:
    /// `college` must outlive this object.
    explicit CareerFinder(const College& college, const Task& task = {});

    /// Null if there is none. A doubt is added to `unsure`.
    const CollegeCareer* find(const Entrant& entrant, std::vector<UnsureLink>& unsure) const;

private:
    KeyIndex<CollegeCareer> m_byId, m_byName;
};

} // namespace hashmark
