#include "football/fingerprint.h"

#include "football/packed_line.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>

namespace hashmark {

Fingerprint& Fingerprint::addBytes(const void* bytes, std::size_t size) {
    m_value = XXH3_64bits_withSeed(bytes, size, m_value);
    return *this;
}

Fingerprint& Fingerprint::addNumbers(std::span<const float> numbers) {
    while (!numbers.empty() && !isKnown(numbers.back())) {
        numbers = numbers.first(numbers.size() - 1);
    }
    // The store keeps neither the sign of a zero nor the kind of a NaN.
    std::array<float, mostStatisticsOfALine> plain; // NOLINT(cppcoreguidelines-pro-type-member-init): filled next
    std::ranges::transform(numbers, plain.begin(),
                           [](float number) { return isKnown(number) ? number + 0.0F : missing; });
    return addBytes(plain.data(), numbers.size_bytes());
}

} // namespace hashmark
