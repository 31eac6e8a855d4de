#pragma once

#include "football/stats.h"

namespace hashmark {

/// A `StatLine` in under half of its space, and nearly as quick to read: most figures are missing or are small whole
/// numbers, and take a byte.
class CompactStats {
public:
    CompactStats() { m_codes.fill(missingCode); }
    explicit CompactStats(const StatLine& line);

    float operator[](Stat stat) const {
        const std::uint8_t code = m_codes[static_cast<std::size_t>(stat)];
        return code <= missingCode ? figureOfCode[code] : m_others[code - missingCode - 1];
    }
    void set(Stat stat, float figure);
    [[nodiscard]] StatLine expanded() const;

private:
    /// A lower code is the figure itself, and a higher one its place among the others.
    static constexpr std::uint8_t missingCode = 255 - catalogue::rows.size();
    static constexpr auto figureOfCode = [] {
        std::array<float, missingCode + 1> figures{};
        for (std::size_t code = 0; code < missingCode; ++code) {
            figures[code] = static_cast<float>(code);
        }
        figures.back() = missing;
        return figures;
    }();

    std::array<std::uint8_t, catalogue::rows.size()> m_codes{};
    std::vector<float> m_others;
};

} // namespace hashmark
