#include "football/packed_line.h"

#include "numerics/matrix.h"

#include <bit>
#include <cstring>

namespace hashmark {
namespace {

constexpr unsigned char floatMark = 254;
constexpr unsigned char missingMark = 255;
static_assert(std::endian::native == std::endian::little && std::numeric_limits<float>::is_iec559);

} // namespace

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only the bytes that are written are read
PackedLine::PackedLine(std::span<const float> line) {
    std::size_t size = 0;
    for (const float value : line) {
        if (!isKnown(value)) {
            m_bytes[size++] = missingMark;
            continue;
        }
        if (value >= 0 && value < floatMark && value == static_cast<float>(static_cast<int>(value))) {
            m_bytes[size++] = static_cast<unsigned char>(value);
        } else {
            m_bytes[size++] = floatMark;
            std::memcpy(&m_bytes[size], &value, sizeof value);
            size += sizeof value;
        }
        m_size = size;
    }
}

bool unpackLine(std::span<const unsigned char> bytes, std::span<float> line) {
    for (std::size_t next = 0, stat = 0; next < bytes.size(); ++stat) {
        const unsigned char mark = bytes[next++];
        if (stat == line.size() || (mark == floatMark && next + sizeof(float) > bytes.size())) {
            return false;
        }
        if (mark == floatMark) {
            std::memcpy(&line[stat], &bytes[next], sizeof(float));
            next += sizeof(float);
        } else {
            line[stat] = mark == missingMark ? missing : static_cast<float>(mark);
        }
    }
    return true;
}

} // namespace hashmark
