#include "projection/careers.h"

#include <numbers>

namespace hashmark {
namespace {

constexpr std::size_t minValuesToLearn = 20;
/// Later than any pick, which is all that a percentile rank needs.
constexpr float undraftedSlot = 1e6;

template <class T>
float orMissing(const std::optional<T>& value) {
    return value ? static_cast<float>(*value) : missing;
}

void fillRow(Matrix<float>& matrix, std::size_t row, std::initializer_list<float> values) {
    std::ranges::copy(values, matrix.row(row).begin());
}

/// Follows one thing that can change from year to year, such as a player's coach.
class Tenure {
public:
    /// An empty `value` is not known.
    void advance(std::string_view value) {
        m_changed = value.empty() || m_value.empty() ? missing : static_cast<float>(value != m_value);
        m_years = value == m_value ? m_years + 1 : 1;
        m_value = value;
    }

    [[nodiscard]] float changed() const { return m_changed; }
    [[nodiscard]] float years() const { return m_value.empty() ? missing : m_years; }

private:
    std::string_view m_value;
    float m_changed = missing;
    float m_years = 0;
};

std::vector<Role> rolesWithin(Group group) {
    using enum Role;
    switch (group) {
    case Group::RB:
        return {Halfback, Fullback};
    case Group::OL:
        return {Tackle, Guard, Centre};
    case Group::DL:
        return {DefensiveTackle, NoseTackle, DefensiveEnd};
    case Group::Edge:
        return {DefensiveEnd, OutsideLinebacker};
    default:
        return {};
    }
}

/// The groups on the same side of the ball; none for a kicker or punter.
std::vector<Group> teammatesOf(Group group) {
    std::vector<Group> groups(projectedGroups.begin(), projectedGroups.end());
    std::erase_if(groups, [&](Group other) {
        return !(offensiveGroups.contains(group) && offensiveGroups.contains(other)) &&
               !(defensiveGroups.contains(group) && defensiveGroups.contains(other));
    });
    return groups;
}

std::vector<CareerYear> listYears(const League& league, Group group, int lastSeason) {
    std::vector<CareerYear> years{{std::numeric_limits<std::uint32_t>::max()}};
    std::uint32_t profile = 0;
    for (std::uint32_t index = 0; index < league.players().size(); ++index) {
        const Player& player = league.players()[index];
        if (std::ranges::none_of(player.seasons,
                                 [&](const PlayerSeason& line) { return line.position.group == group; })) {
            continue;
        }
        const int first = player.seasons.front().season;
        constexpr int oldestRookie = 24;
        const PlayerSeason& debut = player.seasons.front();
        const bool isVeteran = debut.experience ? *debut.experience > 0 : debut.age > oldestRookie;
        const bool hasUnseenYears = isVeteran && first == league.firstSeason();
        for (int season = first; season <= std::min(player.seasons.back().season + 1, lastSeason); ++season) {
            years.push_back({index, profile, season, season - first, hasUnseenYears, league.isFinished(season),
                             player.find(season)});
        }
        profile += first <= lastSeason ? 1 : 0;
    }
    return years;
}

Matrix<float> describeProfiles(const League& league, const std::vector<CareerYear>& years) {
    Matrix<float> profiles(years.back().profile + 1, 9, missing);
    for (const CareerYear& year : std::span(years).subspan(1)) {
        if (year.yearsBefore == 0) {
            const PlayerRecord& bio = league.players()[year.player].bio;
            const bool hasBiography = bio.height || !bio.birthDate.empty();
            const float slot =
                hasBiography && !bio.draftYear && !bio.draftPick ? undraftedSlot : orMissing(bio.draftPick);
            fillRow(profiles, year.profile,
                    {orMissing(bio.height), orMissing(bio.weight), slot, orMissing(bio.forty), orMissing(bio.bench),
                     orMissing(bio.vertical), orMissing(bio.broadJump), orMissing(bio.cone), orMissing(bio.shuttle)});
        }
    }
    return profiles;
}

Matrix<float> describePerformances(const Careers& careers, const Translation& translation) {
    Matrix<float> performances(careers.years.size(), careers.stats.size());
    for (std::size_t row = 0; row < careers.years.size(); ++row) {
        if (const PlayerSeason* line = careers.years[row].line) {
            const StatLine factors = translation.factors(line->team, line->season);
            std::ranges::transform(careers.stats, performances.row(row).begin(), [&](Stat stat) {
                return translation.isRecorded(stat, line->season) ? line->stats[stat] * factors[stat] : missing;
            });
        }
    }
    return performances;
}

/// Sets one indicator for each of `options`, unless `value` is none of them.
template <class T>
void indicate(std::span<float> indicators, std::span<const T> options, T value) {
    const bool known = std::ranges::contains(options, value);
    std::ranges::transform(options, indicators.begin(), [&](T option) {
        return known ? static_cast<float>(option == value) / std::numbers::sqrt2_v<float> : missing;
    });
}

void describeSurroundings(Careers& careers, const TeamRatings& teams) {
    constexpr std::size_t ownColumns = 4;
    const std::vector<Role> roles = rolesWithin(careers.group);
    const std::vector<Group> teammates = teammatesOf(careers.group);
    // No source records offensive schemes.
    const std::vector<Front> fronts = defensiveGroups.contains(careers.group)
                                          ? std::vector{Front::FourThree, Front::ThreeFour}
                                          : std::vector<Front>();
    careers.changes = {careers.years.size(), 6, missing};
    careers.situations = {careers.years.size(), ownColumns + teammates.size(), missing};
    careers.categories = {careers.years.size(), roles.size() + fronts.size(), missing};

    Tenure team;
    Tenure coach;
    Tenure scheme;
    for (std::size_t row = 1; row < careers.years.size(); ++row) {
        const PlayerSeason* line = careers.years[row].line;
        if (careers.years[row].yearsBefore == 0) {
            team = {}, coach = {}, scheme = {};
        }
        if (line == nullptr) {
            careers.changes(row, 0) = careers.changes(row - 1, 0) + 1;
            continue;
        }
        const TeamSetting* setting = teams.find(line->team, line->season);
        const Front front = setting != nullptr && !fronts.empty() ? setting->front : Front::Unknown;
        const SimpleRating rating = setting != nullptr ? setting->rating : SimpleRating();
        team.advance(line->team);
        coach.advance(setting != nullptr ? setting->headCoach : std::string_view());
        scheme.advance(std::array{"4-3", "3-4", ""}.at(static_cast<std::size_t>(front)));

        fillRow(
            careers.changes, row,
            {orMissing(line->age), rating.offence, rating.defence, team.changed(), coach.changed(), scheme.changed()});
        fillRow(careers.situations, row, {orMissing(line->experience), team.years(), coach.years(), scheme.years()});
        for (std::size_t i = 0; i < teammates.size() && setting != nullptr; ++i) {
            careers.situations(row, ownColumns + i) = setting->valuePerGame[static_cast<std::size_t>(teammates[i])];
        }
        indicate<Role>(careers.categories.row(row), roles, line->position.role);
        indicate<Front>(careers.categories.row(row).subspan(roles.size()), fronts, front);
    }
}

} // namespace

std::optional<std::size_t> Careers::playedAfter(std::size_t year, int ahead) const {
    const std::size_t later = year + static_cast<std::size_t>(ahead);
    const bool played =
        later < years.size() && years[later].player == years[year].player && years[later].line != nullptr;
    return played ? std::optional(later) : std::nullopt;
}

std::vector<Stat> learnableStats(const League& league, const Translation& translation, Group group) {
    std::vector<Stat> stats = statsOf(group);
    std::erase_if(stats, [&](Stat stat) {
        std::size_t values = 0;
        for (const Player& player : league.players()) {
            for (const PlayerSeason& line : player.seasons) {
                const bool counts = line.position.group == group && isKnown(line.stats[stat]) &&
                                    translation.isRecorded(stat, line.season) && league.isFinished(line.season);
                if (counts && ++values == minValuesToLearn) {
                    return false;
                }
            }
        }
        return true;
    });
    return stats;
}

Careers gatherCareers(const League& league, const TeamRatings& teams, const Translation& translation, Group group,
                      std::vector<Stat> stats, int lastSeason) {
    Careers careers;
    careers.group = group;
    careers.stats = std::move(stats);
    for (const auto& [year, season] : league.seasons()) {
        if (season.info.finished) {
            careers.finishedSeasons.insert(year);
        }
    }
    careers.years = listYears(league, group, lastSeason);
    careers.profiles = describeProfiles(league, careers.years);
    careers.performances = describePerformances(careers, translation);
    describeSurroundings(careers, teams);
    return careers;
}

} // namespace hashmark
