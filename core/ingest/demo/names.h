#pragma once

#include "football/franchise.h"
#include "numerics/random.h"

#include <unordered_set>

namespace hashmark::demo {

struct TeamName {
    TeamCode code;
    std::string name;
};

/// Invents names, and avoids handing the same one out twice.
class Names {
public:
    explicit Names(Random random) : m_random(random) {}

    std::string person();
    std::string college();
    /// Its code is never one that an NFL team has had.
    TeamName team();

private:
    std::string town();

    Random m_random;
    std::unordered_set<std::string> m_used;
    std::size_t m_teams = 0;
};

} // namespace hashmark::demo
