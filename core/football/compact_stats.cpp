#include "football/compact_stats.h"

namespace hashmark {

CompactStats::CompactStats(const StatLine& line) : CompactStats() {
    for (std::size_t stat = 0; stat < m_codes.size(); ++stat) {
        if (const float figure = line.values()[stat]; figure == 0) {
            m_codes[stat] = 0;
        } else if (isKnown(figure)) {
            set(static_cast<Stat>(stat), figure);
        }
    }
}

void CompactStats::set(Stat stat, float figure) {
    std::uint8_t& code = m_codes[static_cast<std::size_t>(stat)];
    if (code > missingCode) {
        m_others[code - missingCode - 1] = figure;
    } else if (!isKnown(figure)) {
        code = missingCode;
    } else if (figure >= 0 && figure < missingCode && figure == static_cast<float>(static_cast<int>(figure))) {
        code = static_cast<std::uint8_t>(figure);
    } else {
        // No more than the smallest block of the heap holds anyway.
        m_others.reserve(6);
        m_others.push_back(figure);
        code = static_cast<std::uint8_t>(missingCode + m_others.size());
    }
}

StatLine CompactStats::expanded() const {
    StatLine line;
    for (std::size_t stat = 0; stat < m_codes.size(); ++stat) {
        line.values()[stat] = (*this)[static_cast<Stat>(stat)];
    }
    return line;
}

} // namespace hashmark
