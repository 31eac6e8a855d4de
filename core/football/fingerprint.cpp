#include "football/fingerprint.h"

#include <xxhash.h>

namespace hashmark {

Fingerprint& Fingerprint::addBytes(const void* bytes, std::size_t size) {
    m_value = XXH3_64bits_withSeed(bytes, size, m_value);
    return *this;
}

Fingerprint& Fingerprint::addNumbers(std::span<const float> numbers) {
    while (!numbers.empty() && !isKnown(numbers.back())) {
        numbers = numbers.first(numbers.size() - 1);
    }
    return addBytes(numbers.data(), numbers.size_bytes());
}

} // namespace hashmark
