#include "projection/comparables.h"

namespace hashmark {
namespace {

constexpr std::size_t comparableCount = 10;
constexpr std::size_t traitsOfEachSort = std::tuple_size_v<SharedTraits> / 2;
/// Two ranks farther apart than this are not worth calling alike.
constexpr float widestGap = 0.15F;

} // namespace

ComparableFinder::ComparableFinder(const League& league, const Careers& careers, const Segments& segments,
                                   const std::vector<float>& typical)
    : m_league(league), m_careers(careers), m_segments(segments), m_typical(typical) {
    using enum Trait::Kind;
    std::vector<Trait> traits{{Age}, {DraftSlot}, {Height}, {Weight}, {Speed}};
    std::vector<Stat> stats = headlineStats(careers.group);
    stats.insert(stats.end(), {"pro_bowl"_stat, "kick_ret_yds"_stat, "punt_ret_yds"_stat});
    for (const Stat stat : stats) {
        traits.push_back({Statistic, stat});
    }
    for (const Trait trait : traits) {
        Candidate candidate{trait, {}};
        for (std::size_t column = 0; column < segments.traits.size(); ++column) {
            if (segments.traits[column] == trait) {
                candidate.columns.push_back(column);
            }
        }
        if (!candidate.columns.empty()) {
            m_candidates.push_back(std::move(candidate));
        }
    }
}

SharedTraits ComparableFinder::sharedTraits(std::size_t a, std::size_t b) const {
    const Features& features = m_segments.features;
    std::vector<std::pair<float, Trait>> scored;
    for (const auto& [trait, columns] : m_candidates) {
        float first = 0;
        float second = 0;
        float doubt = 0;
        for (const std::size_t column : columns) {
            first += (features.values(a, column) - m_typical[column]) / static_cast<float>(columns.size());
            second += (features.values(b, column) - m_typical[column]) / static_cast<float>(columns.size());
            doubt += features.variances(a, column) + features.variances(b, column);
        }
        // Close to each other, and the farther from typical the better. Lacking a sideline is nothing in common.
        const bool isSideline =
            trait.kind == Trait::Kind::Statistic && trait.stat != headlineStats(m_careers.group).front();
        const float gap = std::abs(first - second);
        if (doubt == 0 && gap < widestGap && (!isSideline || std::min(first, second) > widestGap)) {
            scored.emplace_back(std::abs(first + second) - 4 * gap, trait);
        }
    }
    std::ranges::stable_sort(scored, std::greater(), &std::pair<float, Trait>::first);

    SharedTraits traits;
    std::size_t count = 0;
    for (const bool statistics : {true, false}) {
        const std::size_t limit = count + traitsOfEachSort;
        for (const auto& [score, trait] : scored) {
            if ((trait.kind == Trait::Kind::Statistic) == statistics && count < limit) {
                traits.at(count++) = trait;
            }
        }
    }
    return traits;
}

std::vector<Comparable> ComparableFinder::find(std::size_t row, const std::vector<Match>& nearest) const {
    std::vector<Comparable> comparables;
    for (const Match& neighbour : nearest) {
        const CareerYear& year = m_careers.lastPlayed(m_segments.years[neighbour.row]);
        const PlayerId& player = m_league.players()[year.player].id();
        if (comparables.size() < comparableCount &&
            std::ranges::none_of(comparables, [&](const Comparable& one) { return one.player == player; })) {
            comparables.push_back({player, year.season, neighbour.score, sharedTraits(row, neighbour.row)});
        }
    }
    return comparables;
}

} // namespace hashmark
