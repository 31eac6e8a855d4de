#pragma once

#include "football/line.h"
#include "football/plays.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

namespace hashmark {

/// A 64-bit hash of a sequence of values, the same on every run.
class Fingerprint {
public:
    [[nodiscard]] std::uint64_t value() const { return m_value; }

    Fingerprint& add(std::string_view text) { return addBytes(text.data(), text.size()); }

    template <class T>
        requires std::is_arithmetic_v<T> || std::is_enum_v<T>
    Fingerprint& add(T number) {
        return addBytes(&number, sizeof number);
    }

    template <class T>
    Fingerprint& add(const std::optional<T>& value) {
        return value ? add(*value) : add("");
    }

    /// Statistics missing from the end count for nothing, so that a longer catalogue leaves fingerprints as they were.
    Fingerprint& add(const AnyLine auto& line) { return addNumbers(line.values()); }

    Fingerprint& add(const TextList& texts) { return add(texts.joined); }
    Fingerprint& add(const std::vector<Play>& plays) {
        return addBytes(toStored(plays).data(), plays.size() * sizeof(StoredPlay));
    }

    template <class Record>
        requires requires { Record::table; }
    Fingerprint& add(const Record& record) {
        Record::fields([&](std::string_view, auto member, const auto&) { add(record.*member); });
        return *this;
    }

private:
    Fingerprint& addBytes(const void* bytes, std::size_t size);
    Fingerprint& addNumbers(std::span<const float> numbers);

    std::uint64_t m_value = 0;
};

/// The same for the same rows in any order.
template <class Record>
std::uint64_t fingerprintOfRows(const std::vector<Record>& rows) {
    std::uint64_t sum = 0;
    for (const Record& row : rows) {
        sum += Fingerprint().add(row).value();
    }
    return sum;
}

} // namespace hashmark
