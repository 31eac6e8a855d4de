#pragma once

#include <cstddef>
#include <span>

/// The inner loops of training a network. Every width is a multiple of `layerMultiple`.
namespace hashmark {

inline constexpr std::size_t layerMultiple = 32;

/// A matrix inside a buffer, which reads as its own transpose when the two steps are swapped.
struct Strided {
    const float* values;
    std::size_t rows, columns, rowStep, columnStep;

    [[nodiscard]] Strided transposed() const { return {values, columns, rows, columnStep, rowStep}; }
};

/// Sets `product` to `left`, whose rows are a multiple of four, times `right`. Those two are dense and `width` wide.
void multiply(const Strided& left, const float* right, std::size_t width, float* product);

/// Squareplus, a smooth rectifier: (x + sqrt(x^2 + 1)) / 2, less its value at zero.
void activate(std::span<float> values);
/// Multiplies each gradient by the slope at which its unit gave that output.
void deactivate(std::span<const float> outputs, std::span<float> gradients);

struct AdamStep {
    float rate;
    /// Each weight times this is added to its gradient.
    float penalty;
    /// Undoes the second moment's start at zero.
    float correction;
};

void adamUpdate(AdamStep step, std::span<const float> gradients, std::span<float> firstMoments,
                std::span<float> secondMoments, std::span<float> weights);

} // namespace hashmark
