#include "football/fantasy.h"

#include "football/text.h"

#include <charconv>

namespace hashmark {

Scoring::Scoring(std::string_view text)
    // About half of all fumbles are lost, at the usual two points each.
    : m_weights{{"rec"_stat, 0.5F},      {"pass_yds"_stat, 0.04F}, {"pass_td"_stat, 4},     {"pass_int"_stat, -2},
                {"rush_yds"_stat, 0.1F}, {"rush_td"_stat, 6},      {"rec_yds"_stat, 0.1F},  {"rec_td"_stat, 6},
                {"two_pt_made"_stat, 2}, {"fumbles"_stat, -1},     {"punt_ret_td"_stat, 6}, {"kick_ret_td"_stat, 6},
                {"fgm"_stat, 3},         {"xpm"_stat, 1}} {
    const std::string lower = lowerAscii(text);
    for (const std::string_view word : split(lower, " ,")) {
        constexpr auto presets = std::to_array<std::string_view>({"standard", "half", "ppr"});
        const std::size_t equals = std::min(word.find('='), word.size() - 1);
        std::optional<Stat> stat = statFromKey(word.substr(0, equals));
        float weight = missing;
        if (const auto* preset = std::ranges::find(presets, word); preset != presets.end()) {
            stat = "rec"_stat;
            weight = static_cast<float>(preset - presets.begin()) / 2;
        } else if (std::from_chars(word.data() + equals + 1, word.data() + word.size(), weight).ptr !=
                   word.data() + word.size()) {
            weight = missing;
        }
        if (!stat || stat == "fantasy"_stat || !(std::abs(weight) <= 100)) {
            throw std::invalid_argument(
                "'" + std::string(word) +
                "' is not standard, half, ppr, or a statistic with its points, such as pass_td=6");
        }
        std::erase_if(m_weights, [&](const auto& entry) { return entry.first == stat; });
        m_weights.emplace_back(*stat, weight);
    }
}

float Scoring::points(const StatLine& line) const {
    float sum = missing;
    for (const auto& [stat, weight] : m_weights) {
        sum = isKnown(line[stat]) ? (isKnown(sum) ? sum : 0) + weight * line[stat] : sum;
    }
    return sum;
}

} // namespace hashmark
