#include "ingest/demo/lineup.h"

namespace hashmark::demo {
namespace {

constexpr double starterAbility = 0.9;

struct Share {
    Group group;
    /// By place on the depth chart.
    std::array<double, 4> weights;
};

const std::vector<Athlete*>& playersOf(const DepthChart& chart, Group group) {
    return chart[static_cast<std::size_t>(group)];
}

/// `styled` is the group whose share also depends on each player's style.
Lottery makeLottery(const DepthChart& chart, std::initializer_list<Share> shares, double favour,
                    Group styled = Group::Unknown) {
    Lottery lottery;
    for (const auto& [group, weights] : shares) {
        const std::vector<Athlete*>& players = playersOf(chart, group);
        for (std::size_t depth = 0; depth < std::min(players.size(), weights.size()); ++depth) {
            const double style = group == styled ? players[depth]->style : 1;
            lottery.add(players[depth], weights[depth] * style * std::exp(favour * players[depth]->ability));
        }
    }
    return lottery;
}

double unitStrength(const DepthChart& chart, std::initializer_list<Group> groups) {
    double sum = 0;
    double count = 0;
    for (const Group group : groups) {
        const std::vector<Athlete*>& players = playersOf(chart, group);
        for (std::size_t depth = 0; depth < players.front()->slot->starters; ++depth, ++count) {
            sum += players[depth]->ability - starterAbility;
        }
    }
    return sum / count;
}

/// Leaves the injured out, unless too few would remain, and draws new injuries.
void dress(std::vector<Athlete*>& players, Random& random) {
    const Slot& slot = *players.front()->slot;
    std::size_t spare = players.size() - slot.starters;
    std::erase_if(players, [&](Athlete* player) {
        const bool out = player->weeksOut-- > 0 && spare > 0;
        spare -= out ? 1 : 0;
        return out;
    });
    for (std::size_t depth = 0; depth < players.size(); ++depth) {
        Athlete& player = *players[depth];
        const bool starts = depth < slot.starters;
        const bool isSpecialist = slot.places == 1;
        if (starts || slot.group != Group::QB || random.chance(0.3 / static_cast<double>(depth * depth))) {
            ++player.stats["games"_stat];
        }
        player.stats["games_started"_stat] += starts && !isSpecialist ? 1 : 0;
        if (random.chance(slot.group == Group::RB ? 0.06 : 0.04)) {
            player.weeksOut = static_cast<int>(std::exp(random.normal(1, 0.9))) + 1;
        }
    }
}

} // namespace

void Lottery::add(Athlete* player, double weight) {
    m_players.push_back(player);
    m_runningTotals.push_back(weight + (m_runningTotals.empty() ? 0 : m_runningTotals.back()));
}

Athlete& Lottery::draw(Random& random) const {
    const auto winner = std::ranges::lower_bound(m_runningTotals, random.uniform() * m_runningTotals.back());
    return *m_players[static_cast<std::size_t>(winner - m_runningTotals.begin())];
}

Lineup::Lineup(DepthChart chart, Random& random) {
    using enum Group;
    for (std::vector<Athlete*>& players : chart) {
        dress(players, random);
    }
    quarterback = playersOf(chart, QB).front();
    kicker = playersOf(chart, K).front();
    punter = playersOf(chart, P).front();
    returner = playersOf(chart, WR).back();
    carriers = makeLottery(chart, {{RB, {15, 6.5, 2}}, {QB, {2.6}}, {WR, {0.2, 0.2, 0.3}}}, 0.2, QB);
    receivers = makeLottery(chart, {{WR, {7, 5.6, 4, 1.8}}, {TE, {4.6, 1.6, 0.5}}, {RB, {3.4, 1.8, 0.5}}}, 0.22, RB);
    tacklers = makeLottery(chart,
                           {{DL, {2, 1.8, 1, 0.6}},
                            {Edge, {2.3, 2, 1, 0.6}},
                            {LB, {5.2, 4.4, 3, 1.1}},
                            {CB, {3.2, 3.1, 2, 0.8}},
                            {S, {4.2, 3.8, 1.4, 0.7}}},
                           0.08);
    passRushers = makeLottery(chart, {{Edge, {8, 6, 3, 1.5}}, {DL, {3.5, 2.5, 1.2, 0.6}}, {LB, {2, 2, 1.5}}}, 0.35);
    coverage = makeLottery(chart, {{CB, {6, 5.5, 3, 1}}, {S, {4, 3.5, 1, 0.5}}, {LB, {2, 1.7, 1}}}, 0.25);
    blocking = unitStrength(chart, {OL});
    passing = 0.6 * unitStrength(chart, {QB}) + 0.3 * unitStrength(chart, {WR, TE}) + 0.2 * blocking;
    passDefence = unitStrength(chart, {Edge, CB, S});
    runDefence = unitStrength(chart, {DL, Edge, LB});
}

} // namespace hashmark::demo
