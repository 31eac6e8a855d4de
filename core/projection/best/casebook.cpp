#include "projection/best/casebook.h"

#include "football/fingerprint.h"
#include "numerics/statistics.h"

#include <charconv>

namespace hashmark {
namespace {

/// What one season counts for against the next.
constexpr double memory = 0.6;

struct Efficiency {
    Stat gained, tries;
    /// Tries at the usual rate that are added to his own.
    float priorTries, usualRate;
};

constexpr auto efficiencies = std::to_array<Efficiency>({
    {"pass_yds"_stat, "pass_att"_stat, 150, 6.4F},
    {"pass_cmp"_stat, "pass_att"_stat, 150, 0.58F},
    {"pass_td"_stat, "pass_att"_stat, 300, 0.036F},
    {"pass_int"_stat, "pass_att"_stat, 400, 0.03F},
    {"rush_yds"_stat, "rush_att"_stat, 120, 4.1F},
    {"rec_yds"_stat, "targets"_stat, 50, 7},
    {"rec_yds"_stat, "rec"_stat, 20, 11},
    {"fgm"_stat, "fga"_stat, 30, 0.8F},
    {"punt_yds"_stat, "punts"_stat, 30, 43},
    {"av"_stat, "games_started"_stat, 8, 0.45F},
    {"games_started"_stat, "games"_stat, 1, 0.2F},
});

double exactAge(const PlayerRecord& bio, float wholeAge) {
    int month = 0;
    if (bio.birthDate.size() >= 7) {
        std::from_chars(&bio.birthDate[5], &bio.birthDate[5] + 2, month);
    }
    return wholeAge + (month > 0 ? (6.5 - month) / 12 : 0);
}

class CaseWriter {
public:
    CaseWriter(const League& league, const TeamRatings& teams, const Careers& careers)
        : m_league(league), m_teams(teams), m_careers(careers), m_workload(workloadOf(careers.group)) {
        std::ranges::copy_if(allStats(), std::inserter(m_central, m_central.end()),
                             [&](Stat stat) { return isCentral(stat, careers.group); });
        for (std::size_t year = 1; year < careers.years.size(); ++year) {
            if (careers.isPlayedInGroup(year)) {
                const PlayerSeason& line = *careers.years[year].line;
                m_units[{line.season, line.team}].push_back(year);
                m_usualGames[line.season].add(std::fmax(line.stats["games"_stat], 1.0) /
                                              league.seasonLength(line.season));
            }
        }
    }

    void write(std::size_t year, Casebook& book) {
        const CareerYear& entry = m_careers.years[year];
        const std::size_t played = entry.line != nullptr ? year : year - 1;
        const PlayerRecord& bio = m_league.players()[entry.player].bio;
        book.ageColumns.first = table.width();
        writeAge(year, played, bio);
        book.ageColumns.last = book.teamColumns.first = table.width();
        writeTeam(played);
        book.teamColumns.last = table.width();
        writeRivals(played);
        writeProduction(year);
        writeUsage(year);
        writeProfile(year, played, bio);
        writeCollege(year);
        table.endRow();
    }

    InputTable table;

private:
    /// In the neutral environment. Zero before his career, and missing for what the group does not have.
    [[nodiscard]] double valueOf(std::size_t year, int back, Stat stat) const {
        const std::optional<std::size_t> column = m_careers.columnOf(stat);
        const CareerYear& entry = m_careers.years[year];
        if (!column) {
            return missing;
        }
        if (back > entry.yearsBefore && !entry.hasUnseenYears) {
            return 0;
        }
        return m_careers.performances(year - static_cast<std::size_t>(std::min(back, entry.yearsBefore)), *column);
    }

    /// The fading sums of a statistic and of `per`, or of seasons, over the years that record both.
    [[nodiscard]] std::pair<double, double> fadingSums(std::size_t year, Stat stat,
                                                       std::optional<Stat> per = {}) const {
        std::pair sums{0.0, 0.0};
        double weight = 1;
        bool isAnyKnown = false;
        for (int back = 0; back <= std::min(m_careers.years[year].yearsBefore, 7); ++back, weight *= memory) {
            const double value = valueOf(year, back, stat);
            if (const double base = per ? valueOf(year, back, *per) : 1; isKnown(value + base)) {
                sums = {sums.first + weight * value, sums.second + weight * base};
                isAnyKnown = true;
            }
        }
        return isAnyKnown ? sums : std::pair<double, double>(missing, missing);
    }

    [[nodiscard]] double fadingMean(std::size_t year, Stat stat) const {
        const auto [sum, seasons] = fadingSums(year, stat);
        return sum / seasons;
    }

    void writeAge(std::size_t year, std::size_t played, const PlayerRecord& bio) {
        const double age = exactAge(bio, m_careers.changes(year, 0));
        const double experience = m_careers.situations(played, 0) + static_cast<double>(year - played);
        table.add(age, "age");
        table.add(std::max(age - 29, 0.0), "years past 29");
        table.add(std::log1p(experience), "experience");
        table.add(isKnown(experience) ? std::exp(-experience) : missing, "newness");
        // A contract ends after four seasons, and the job often with it.
        table.add(experience == 3 ? 1 : 0, "fourth season");
    }

    void writeTeam(std::size_t played) {
        const PlayerSeason& line = *m_careers.years[played].line;
        table.add(m_careers.changes(played, 1), "team's offence");
        table.add(m_careers.changes(played, 2), "team's defence");
        const TeamSetting* before = m_teams.find(line.team, line.season - 1);
        table.add(before != nullptr ? before->rating.offence : m_careers.changes(played, 1), "team's offence before");
        table.add(before != nullptr ? before->rating.defence : m_careers.changes(played, 2), "team's defence before");
        const TeamSetting* setting = m_teams.find(line.team, line.season);
        table.add(setting != nullptr ? setting->passShare : missing, "team's share of passes");
        for (const Group group : projectedGroups) {
            if (offensiveGroups.contains(group) == offensiveGroups.contains(m_careers.group) &&
                defensiveGroups.contains(group) == defensiveGroups.contains(m_careers.group)) {
                table.add(setting != nullptr ? setting->valuePerGame[static_cast<std::size_t>(group)] : missing,
                          "team's value at ", info(group).code);
            }
        }
    }

    /// The others at his position in the season just played.
    void writeRivals(std::size_t played) {
        const PlayerSeason& line = *m_careers.years[played].line;
        const double own = valueOf(played, 0, m_workload);
        double total = own;
        double ahead = 0;
        double capital = 0;
        std::pair<double, std::size_t> strongest{0, played};
        for (const std::size_t other : m_units.at({line.season, line.team})) {
            if (other != played) {
                const double work = valueOf(other, 0, m_workload);
                total += isKnown(work) ? work : 0;
                ahead += work > own ? 1 : 0;
                strongest = std::max(strongest, {std::fmax(fadingMean(other, m_workload), 0.0), other});
                const PlayerRecord& bio = m_league.players()[m_careers.years[other].player].bio;
                capital = std::max(capital, bio.draftYear == line.season ? double{draftCapital(bio.draftPick)} : 0);
            }
        }
        table.add(own / std::max(total, 1.0), "share of his position's work");
        table.add(std::min(ahead, 8.0), "teammates ahead of him");
        table.add(strongest.first, "strongest rival's work");
        table.add(valueOf(strongest.second, 0, "games"_stat), "strongest rival's games");
        table.add(m_careers.changes(strongest.second, 0), "strongest rival's age");
        table.add(capital, "rookie rival's draft slot");
        table.add(m_usualGames.at(line.season).mean(), "usual share of games at his position");
        table.add(std::log(m_units.at({line.season, line.team}).size()), "players used at his position");
        table.add(1 / (1 + valueOf(played, 0, "games"_stat)), "few games");
        table.add(line.stints.empty() ? 0 : 1, "several teams");
        table.add(std::fmax(m_careers.changes(played, 3), 0.0F), "new to the team");
        table.add(std::log(m_careers.situations(played, 1)), "years with the team");
        table.add(std::fmax(m_careers.changes(played, 4), 0.0F), "new coach");
    }

    void writeProduction(std::size_t year) {
        for (const Stat stat : m_careers.stats) {
            const std::string_view noun = info(stat).noun;
            table.add(fadingMean(year, stat), noun, ", recent seasons");
            if (!m_central.contains(stat)) {
                continue;
            }
            const double last = valueOf(year, 0, stat);
            table.add(last, noun, ", last season");
            table.add(valueOf(year, 1, stat), noun, ", the season before");
            table.add(valueOf(year, 2, stat), noun, ", two before");
            if (info(stat).hasPerGame()) {
                const auto [sum, games] = fadingSums(year, stat, "games"_stat);
                table.add(sum / (games + 2), noun, " a game, recent seasons");
                table.add(std::sqrt(std::max(last, 0.0) / (valueOf(year, 0, "games"_stat) + 1)), noun,
                          " a game, last season");
            }
        }
        for (const auto& [gained, tries, priorTries, usualRate] : efficiencies) {
            if (m_central.contains(gained) && info(tries).groups.contains(m_careers.group)) {
                const auto [sum, count] = fadingSums(year, gained, tries);
                table.add((sum + priorTries * usualRate) / (count + priorTries), info(gained).noun, " for the work");
            }
        }
        double peak = 0;
        double starts = 0;
        for (int back = 0; back <= m_careers.years[year].yearsBefore; ++back) {
            peak = std::fmax(peak, valueOf(year, back, "av"_stat) * std::pow(0.9, back));
            starts += std::fmax(valueOf(year, back, "games_started"_stat), 0.0);
        }
        table.add(peak, "peak value");
        table.add(std::sqrt(starts), "career starts");
        table.add(m_careers.years[year].line == nullptr ? 1 : 0, "missed the season");
        table.add(std::min(m_careers.years[year].yearsBefore + (m_careers.years[year].hasUnseenYears ? 2 : 0), 2),
                  "seasons known");
    }

    /// Snap counts and the end of the season, where the data has them.
    void writeUsage(std::size_t year) {
        const auto of = [&](Stat stat) -> double {
            const PlayerSeason* line = m_careers.years[year].line;
            return line != nullptr ? line->stats[stat] : missing;
        };
        const double length = m_league.seasonLength(m_careers.years[year].season);
        const double snaps = of("snap_games"_stat);
        const double starts = of("games_started"_stat);
        // Each is a departure from what the other inputs imply, so that zero is a fair stand-in where it is missing.
        const auto add = [&](double value, std::string_view name) { table.add(isKnown(value) ? value : 0, name); };
        add((snaps - 0.7 * starts - 0.15 * of("games"_stat)) / length, "snaps beyond his starts");
        add((snaps - 0.7 * starts) / of("games"_stat) - 0.15, "snaps a game beyond his starts");
        add(of("late_games"_stat) / lateWeeks - of("games"_stat) / (length + 1), "late games");
        add(of("late_snap_games"_stat) / lateWeeks - snaps / (length + 1), "late-season snaps");
        add((of("special_snap_games"_stat) - 0.35 * (of("games"_stat) - 0.7 * starts)) / length, "special-teams snaps");
        if (offensiveGroups.contains(m_careers.group) && m_careers.group != Group::OL) {
            const double yards = of("pass_yds"_stat) + of("rush_yds"_stat) + of("rec_yds"_stat);
            add(of("late_yds"_stat) / lateWeeks - yards / (length + 1), "late-season yards");
        }
    }

    void writeProfile(std::size_t year, std::size_t played, const PlayerRecord& bio) {
        const double capital = draftCapital(bio.draftPick);
        table.add(capital, "draft slot");
        table.add(capital *
                      std::pow(0.65, std::fmax(m_careers.situations(played, 0), m_careers.years[year].yearsBefore)),
                  "draft slot, if recent");
        const std::span<const float> profile = m_careers.profiles.row(m_careers.years[year].profile);
        table.add(profile[0], "height");
        table.add(profile[1], "weight");
        table.add(profile[3], "forty");
        for (const float indicator : m_careers.categories.row(played)) {
            table.add(indicator, "role");
        }
    }

    /// College stands in for the seasons before his first, and fades as they would. Zero without it.
    void writeCollege(std::size_t year) {
        const CareerYear& entry = m_careers.years[year];
        const CollegeSummary college = m_league.players()[entry.player].college.value_or(CollegeSummary());
        const double weight = std::pow(memory, entry.season - college.lastSeason);
        table.add(weight * (college.lastShare + college.bestShare), "share of his college's production, if recent");
    }

    const League& m_league;
    const TeamRatings& m_teams;
    const Careers& m_careers;
    Stat m_workload;
    /// By season. It falls when the rules let teams call up more players for a game or two.
    std::map<int, Moments> m_usualGames;
    std::set<Stat> m_central;
    std::map<std::pair<int, std::string_view>, std::vector<std::size_t>> m_units;
};

} // namespace

Casebook::Casebook(const League& league, const TeamRatings& teams, const Careers& careers) {
    CaseWriter writer(league, teams, careers);
    for (std::size_t year = 1; year < careers.years.size(); ++year) {
        const CareerYear& entry = careers.years[year];
        if (careers.isPlayedInGroup(entry.line == nullptr && entry.yearsBefore > 0 ? year - 1 : year)) {
            years.push_back(year);
            owners.push_back(
                static_cast<std::uint32_t>(Fingerprint().add(league.players()[entry.player].id()).value()));
            writer.write(year, *this);
        }
    }
    inputs = writer.table.matrix();
    names = writer.table.names();
}

bool isCentral(Stat stat, Group group) {
    std::vector<Stat> central = headlineStats(group);
    central.insert(central.end(), {"games"_stat, "games_started"_stat, workloadOf(group)});
    if (defensiveGroups.contains(group)) {
        central.insert(central.end(), {"tackles_ast"_stat, "pass_defended"_stat});
    }
    return std::ranges::contains(central, stat) && info(stat).kind != StatKind::Longest;
}

Stat workloadOf(Group group) {
    switch (group) {
    case Group::QB:
        return "pass_att"_stat;
    case Group::RB:
        return "rush_att"_stat;
    case Group::WR:
    case Group::TE:
        return "rec"_stat;
    case Group::K:
        return "fga"_stat;
    case Group::P:
        return "punts"_stat;
    default:
        return "av"_stat;
    }
}

float draftCapital(std::optional<int> pick) {
    constexpr float undrafted = 330;
    return pick ? std::max(1 - std::log(static_cast<float>(*pick) + 4) / std::log(undrafted), 0.0F) / 0.72F : 0;
}

} // namespace hashmark
