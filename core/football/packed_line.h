#pragma once

#include <array>
#include <span>

/// A line in about a fifth of its space, as databases store it: one entry per statistic, in catalogue order, without
/// the missing ones at its end. An entry is a byte that holds a small whole number, 255 for a missing one, or 254
/// followed by a little-endian IEEE 754 float.
namespace hashmark {

inline constexpr std::size_t mostStatisticsOfALine = 256;

class PackedLine {
public:
    explicit PackedLine(std::span<const float> line);

    [[nodiscard]] std::span<const unsigned char> bytes() const { return {m_bytes.data(), m_size}; }

private:
    std::array<unsigned char, (1 + sizeof(float)) * mostStatisticsOfALine> m_bytes;
    std::size_t m_size = 0;
};

/// Leaves alone the statistics past the last entry. False if `bytes` are no line of this length.
bool unpackLine(std::span<const unsigned char> bytes, std::span<float> line);

} // namespace hashmark
