#pragma once

#include "numerics/matrix.h"

#include <array>
#include <concepts>
#include <optional>

namespace hashmark {

template <class Number>
float numberOrMissing(std::optional<Number> value) {
    return value ? static_cast<float>(*value) : missing;
}

/// One number for each statistic of a catalogue, missing until it is set.
template <class Key, std::size_t Size>
class Line {
public:
    Line() { m_values.fill(missing); }

    float& operator[](Key key) { return m_values[static_cast<std::size_t>(key)]; }
    float operator[](Key key) const { return m_values[static_cast<std::size_t>(key)]; }

    std::span<float> values() { return m_values; }
    [[nodiscard]] std::span<const float> values() const { return m_values; }

    /// Takes from `other` whatever is missing here.
    void fillFrom(const Line& other) {
        for (std::size_t i = 0; i < Size; ++i) {
            m_values[i] = isKnown(m_values[i]) ? m_values[i] : other.m_values[i];
        }
    }

private:
    std::array<float, Size> m_values;
};

template <class T>
concept AnyLine = requires(const T& line) {
    { line.values() } -> std::same_as<std::span<const float>>;
};

} // namespace hashmark
