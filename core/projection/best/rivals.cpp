#include "projection/best/rivals.h"

#include <numeric>

namespace hashmark {
namespace {

std::size_t startersIn(Group group) {
    constexpr std::array<std::size_t, projectedGroups.size()> usual{1, 1, 3, 1, 5, 2, 2, 3, 2, 2, 1, 1};
    return usual.at(static_cast<std::size_t>(group));
}

/// The largest few of some amounts, largest first, and zero where there are fewer.
std::vector<float> leading(std::vector<float> amounts, std::size_t count) {
    std::ranges::sort(amounts, std::greater());
    amounts.resize(count);
    return amounts;
}

float sumOf(const std::vector<float>& amounts) {
    return std::ranges::fold_left(amounts, 0.0F, std::plus{});
}

/// His team on the roster or, without one, in that season. Null if he has none.
const TeamCode* teamOf(const Player& player, int season, const Roster* roster) {
    if (roster == nullptr) {
        return player.find(season) != nullptr ? &player.find(season)->team.text() : nullptr;
    }
    return teamOn(*roster, player);
}

} // namespace

/// One team's people: the group's rows of the book, its rookies' draft capital, and others who matter to it.
struct Rivalry::Unit {
    std::vector<std::size_t> rows;
    std::vector<float> rookies, passers, catchers, sameSide;
};

struct Rivalry::Cast {
    std::map<TeamCode, Unit> teams;

    [[nodiscard]] const Unit& of(const TeamCode& team) const {
        static const Unit nobody;
        return teams.contains(team) ? teams.at(team) : nobody;
    }
};

Rivalry::Rivalry(const World& world, const Careers& careers, const Casebook& book, const Matrix<float>& standing)
    : m_world(world), m_careers(careers), m_book(book), m_standing(standing) {
    for (std::size_t row = 0; row < book.years.size(); ++row) {
        m_rowsBySeason[careers.years[book.years[row]].season].push_back(row);
    }
}

void Rivalry::addTeammates(int season, const Roster* roster, Cast& cast) const {
    const auto own = m_world.rosters.find(season + 1);
    const bool isWorldsOwn = own != m_world.rosters.end() && roster == &own->second;
    for (const RecentPlayer& recent : m_world.recentPlayers.at(season)) {
        const TeamCode* team = recent.team;
        if (roster != nullptr) {
            team = isWorldsOwn ? recent.nextTeam : teamOn(*roster, *recent.player);
        }
        if (team != nullptr) {
            Unit& unit = cast.teams[*team];
            const bool isSameSide = defensiveGroups.contains(recent.group) == defensiveGroups.contains(m_careers.group);
            unit.passers.push_back(recent.group == Group::QB ? recent.value : 0);
            unit.catchers.push_back(recent.catches);
            unit.sameSide.push_back(isSameSide ? recent.value : 0);
        }
    }
}

Rivalry::Cast Rivalry::castOf(int season, const Roster* roster, Random& random) const {
    const auto turnsUp = [&](double chance) {
        return roster == nullptr || !roster->isPreseason || random.chance(chance);
    };
    Cast cast;
    for (const std::size_t row : m_rowsBySeason.at(season)) {
        const TeamCode* team =
            teamOf(m_world.league.players()[m_careers.years[m_book.years[row]].player], season, roster);
        if (team != nullptr && turnsUp(m_standing(row, pooledColumns.plays(1)))) {
            cast.teams[*team].rows.push_back(row);
        }
    }
    addTeammates(season, roster, cast);
    if (roster != nullptr) {
        std::vector<std::pair<TeamCode, float>> rookies;
        for (const auto& [id, place] : roster->places) {
            if (place.rookieGroup == m_careers.group) {
                rookies.emplace_back(place.team, draftCapital(place.draftPick));
            }
        }
        std::ranges::sort(rookies);
        for (const auto& [team, capital] : rookies) {
            cast.teams[team].rookies.push_back(turnsUp(0.6 + capital) ? capital : 0);
        }
    }
    return cast;
}

void Rivalry::write(std::size_t row, const TeamCode& team, const Cast& next, const Cast& last,
                    InputTable& table) const {
    const std::size_t year = m_book.years[row];
    const int season = m_careers.years[year].season;
    const TeamCode& oldTeam = m_careers.lastPlayed(year).line->team;
    const Unit& unit = next.of(team);
    const Unit& oldUnit = last.of(oldTeam);
    const std::size_t starters = startersIn(m_careers.group);
    const float moved = team != oldTeam ? 1 : 0;
    table.add(moved, "new team");
    table.add(m_standing(row, pooledColumns.plays(1)), "chance of playing");
    table.add(m_standing(row, PooledGames), "games");
    table.add(m_careers.changes(year, 0), "age");
    table.add(static_cast<double>(starters), "starters");
    table.add(m_careers.group == Group::QB ? 1 : 0, "quarterback");
    table.add(m_careers.group >= Group::K ? 1 : 0, "specialist");
    table.add(defensiveGroups.contains(m_careers.group) ? 1 : 0, "defender");
    for (const PooledStat stat : {PooledStarts, PooledValue, PooledMain}) {
        const auto rivalsIn = [&](const Unit& among) {
            std::vector<float> claims;
            for (const std::size_t other : among.rows) {
                claims.push_back(other != row ? m_standing(other, stat) * m_standing(other, pooledColumns.plays(1))
                                              : 0);
            }
            return leading(claims, starters + 2);
        };
        const float own = m_standing(row, stat);
        const std::vector<float> rivals = rivalsIn(unit);
        const float crowd = sumOf(rivals) / static_cast<float>(starters);
        const float change = crowd - sumOf(rivalsIn(oldUnit)) / static_cast<float>(starters);
        const float share = own / std::max(own + sumOf(rivals), 1e-3F) * static_cast<float>(starters);
        for (const float value : {own, own * moved, rivals[0], rivals[starters - 1], rivals[starters],
                                  own - rivals[starters - 1], crowd, change, own * change, share}) {
            table.add(value, "rivals");
        }
    }
    const std::vector<float> rookies = leading(unit.rookies, 2);
    for (const float value :
         {rookies[0], rookies[1], rookies[0] * m_standing(row, PooledMain) / static_cast<float>(starters)}) {
        table.add(value, "rookies");
    }
    const float usesTheBall = offensiveGroups.contains(m_careers.group) ? m_standing(row, PooledMain) : 0;
    const auto addChange = [&](float now, float before, float stake) {
        table.add(now, "team");
        table.add((now - before) * stake, "team's change");
    };
    addChange(leading(unit.passers, 1)[0], leading(oldUnit.passers, 1)[0], usesTheBall);
    addChange(sumOf(leading(unit.catchers, 6)), sumOf(leading(oldUnit.catchers, 6)), usesTheBall);
    addChange(sumOf(leading(unit.sameSide, 12)), sumOf(leading(oldUnit.sameSide, 12)), m_standing(row, PooledMain));
    const TeamSetting unknown;
    const auto settingOf = [&](const TeamCode& code) {
        return m_world.teams.find(code, season) != nullptr ? m_world.teams.find(code, season) : &unknown;
    };
    const TeamSetting* now = settingOf(team);
    const TeamSetting* before = settingOf(oldTeam);
    addChange(now->rating.offence, before->rating.offence, m_standing(row, PooledMain));
    addChange(now->rating.defence, before->rating.defence, m_standing(row, PooledMain));
    addChange(now->passShare, before->passShare, usesTheBall);
    table.endRow();
}

std::vector<std::size_t> Rivalry::describe(int season, const Roster& roster, Random random, InputTable& table) const {
    std::vector<std::size_t> rows;
    if (!m_rowsBySeason.contains(season)) {
        return rows;
    }
    const Cast next = castOf(season, &roster, random);
    const Cast last = castOf(season, nullptr, random);
    for (const std::size_t row : m_rowsBySeason.at(season)) {
        const Player& player = m_world.league.players()[m_careers.years[m_book.years[row]].player];
        if (const auto place = roster.places.find(player.id()); place != roster.places.end()) {
            write(row, place->second.team, next, last, table);
            rows.push_back(row);
        }
    }
    return rows;
}

Rivalry::Past Rivalry::describePast(const Syllabus& syllabus) const {
    std::set<int> seasons;
    std::vector<float> weightOfRow(m_book.years.size());
    for (std::size_t i = 0; i < syllabus.rows.size(); ++i) {
        seasons.insert(m_careers.years[m_book.years[syllabus.rows[i]]].season);
        weightOfRow[syllabus.rows[i]] = syllabus.weights[i];
    }
    Past past;
    InputTable table;
    for (const int season : seasons) {
        past.rows.append_range(describe(season, m_world.rosters.at(season + 1), Random(0), table));
    }
    past.weights = select(weightOfRow, past.rows);
    past.inputs = table.matrix();
    return past;
}

Lessons rosterLessons(const Rivalry::Past& past, const Casebook& book, const std::vector<Target>& targets,
                      const Matrix<float>& outcomes, const Matrix<float>& predictions) {
    Lessons lessons{past.inputs, outcomes.selectRows(past.rows), targets, past.weights, select(book.owners, past.rows)};
    for (std::size_t column = 0; column < targets.size(); ++column) {
        const bool isChance = targets[column].kind == OutcomeKind::Chance;
        lessons.targets[column] = {targets[column].importance, OutcomeKind::Signed,
                                   isChance ? 0 : targets[column].treeShare};
        for (std::size_t i = 0; i < past.rows.size(); ++i) {
            lessons.outcomes(i, column) -= isChance ? missing : predictions(past.rows[i], column);
        }
    }
    return lessons;
}

} // namespace hashmark
