#include "football/college.h"

#include "football/packed_line.h"

namespace hashmark {

void CollegeSeason::keepStats(const StatLine& stats, Arena& arena) {
    const std::span<const unsigned char> kept = arena.keep(PackedLine(stats.values()).bytes());
    m_stats = kept.data();
    m_statBytes = static_cast<std::uint16_t>(kept.size());
    value = stats["av"_stat];
}

StatLine CollegeSeason::stats() const {
    StatLine line;
    unpackLine({m_stats, m_statBytes}, line.values());
    line["av"_stat] = value;
    return line;
}

float CollegeSeason::tier(Award award) const {
    const std::uint8_t own = m_tiers.at(static_cast<std::size_t>(award));
    return own == noList ? missing : static_cast<float>(own);
}

void CollegeSeason::offerTier(Award award, int tier) {
    std::uint8_t& own = m_tiers.at(static_cast<std::size_t>(award));
    own = static_cast<std::uint8_t>(std::clamp<int>(tier, 0, own));
}

std::vector<std::string> CollegeCareer::publishedIds() const {
    std::vector<std::string> ids;
    for (const auto& [scheme, value] : {std::pair{"espn:", espnId}, {"sr:", referenceId}}) {
        if (!value.empty()) {
            ids.push_back(scheme + std::string(value));
        }
    }
    return ids;
}

const CollegeCareer* College::find(std::string_view sourceId) const {
    const auto found = std::ranges::lower_bound(careers, sourceId, {}, &CollegeCareer::sourceId);
    return found != careers.end() && found->sourceId() == sourceId ? &*found : nullptr;
}

} // namespace hashmark
