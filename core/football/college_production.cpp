#include "football/college.h"

namespace hashmark {

Position collegePosition(std::string_view label, std::string_view clue, std::optional<int> weight,
                         const StatLine& stats) {
    static const std::map<std::string_view, std::string_view> spellings{
        {"EDGE", "DE"}, {"NG", "NT"}, {"DS", "S"}, {"ROV", "S"}, {"SB", "RB"}, {"SN", "LS"}, {"OC", "C"}};
    const auto inNflTerms = [](std::string_view text) { return spellings.contains(text) ? spellings.at(text) : text; };
    Position position =
        resolvePosition({.seasonLabels = {inNflTerms(label)}, .careerLabels = {inNflTerms(clue)}, .weight = weight});
    const bool isLinebacker = position.role >= Role::OutsideLinebacker && position.role <= Role::AnyLinebacker;
    if (isLinebacker && stats["tackles_comb"_stat] >= 15) {
        const bool rushes = stats["sacks"_stat] >= 0.1F * stats["tackles_comb"_stat] && weight.value_or(240) >= 230;
        position.group = rushes ? Group::Edge : Group::LB;
    }
    return position;
}

float productionOf(const StatLine& stats, Group group) {
    using Terms = std::initializer_list<std::pair<Stat, float>>;
    const auto sum = [&](Terms terms) {
        float total = 0;
        for (const auto& [stat, weight] : terms) {
            total += isKnown(stats[stat]) ? weight * stats[stat] : 0;
        }
        return isKnown(stats[terms.begin()->first]) || total > 0 ? std::max(total, 0.0F) : missing;
    };
    switch (group) {
    case Group::QB:
        return sum({{"pass_yds"_stat, 1}, {"pass_td"_stat, 20}, {"pass_int"_stat, -45}, {"rush_yds"_stat, 1}});
    case Group::RB:
        return sum({{"rush_yds"_stat, 1}, {"rec_yds"_stat, 1}, {"rush_td"_stat, 20}, {"rec_td"_stat, 20}});
    case Group::WR:
    case Group::TE:
        return sum({{"rec_yds"_stat, 1}, {"rec_td"_stat, 20}});
    case Group::DL:
    case Group::Edge:
    case Group::LB:
        return sum({{"tackles_comb"_stat, 1},
                    {"tfl"_stat, 4},
                    {"sacks"_stat, 4},
                    {"pass_defended"_stat, 3},
                    {"def_int"_stat, 6}});
    case Group::CB:
    case Group::S:
        return sum({{"tackles_comb"_stat, 1}, {"tfl"_stat, 2}, {"pass_defended"_stat, 5}, {"def_int"_stat, 10}});
    case Group::K:
        return sum({{"fgm"_stat, 3}, {"xpm"_stat, 1}});
    case Group::P:
        return sum({{"punt_yds"_stat, 1}});
    default:
        return missing;
    }
}

float shareOfSchool(const StatLine& stats, const SchoolSeason& school, Group group) {
    const float whole = productionOf(school.totals, group);
    return whole > 0 ? std::min(std::fmax(productionOf(stats, group), 0.0F) / whole, 1.0F) : missing;
}

} // namespace hashmark
