#include "numerics/network_kernels.h"

// Highway compiles this file once per instruction set, by including it again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "numerics/network_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hashmark::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Units = hn::CappedTag<float, layerMultiple / 2>;
using UnitVector = hn::Vec<Units>;

HWY_INLINE void addScaled(float value, UnitVector low, UnitVector high, UnitVector& lowSum, UnitVector& highSum) {
    lowSum = hn::MulAdd(hn::Set(Units(), value), low, lowSum);
    highSum = hn::MulAdd(hn::Set(Units(), value), high, highSum);
}

HWY_INLINE void storePair(UnitVector low, UnitVector high, float* to) {
    hn::StoreU(low, Units(), to);
    hn::StoreU(high, Units(), to + hn::Lanes(Units()));
}

void multiply(const Strided& left, const float* right, std::size_t width, float* product) {
    const Units d;
    const std::size_t lanes = hn::Lanes(d);
    const std::size_t step = left.rowStep;
    for (std::size_t column = 0; column < width; column += 2 * lanes) {
        for (std::size_t row = 0; row < left.rows; row += 4) {
            // Named one by one because scalable vectors cannot be array elements.
            UnitVector a0 = hn::Zero(d), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0, d0 = a0, d1 = a0;
            const float* factors = left.values + row * step;
            const float* from = right + column;
            for (std::size_t k = 0; k < left.columns; ++k, factors += left.columnStep, from += width) {
                const UnitVector low = hn::LoadU(d, from);
                const UnitVector high = hn::LoadU(d, from + lanes);
                addScaled(factors[0], low, high, a0, a1);
                addScaled(factors[step], low, high, b0, b1);
                addScaled(factors[2 * step], low, high, c0, c1);
                addScaled(factors[3 * step], low, high, d0, d1);
            }
            float* to = product + row * width + column;
            storePair(a0, a1, to);
            storePair(b0, b1, to + width);
            storePair(c0, c1, to + 2 * width);
            storePair(d0, d1, to + 3 * width);
        }
    }
}

void activate(float* values, std::size_t count) {
    const Units d;
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        const UnitVector x = hn::LoadU(d, values + i);
        const UnitVector sum = hn::Add(x, hn::Sqrt(hn::MulAdd(x, x, hn::Set(d, 1))));
        hn::StoreU(hn::MulSub(sum, hn::Set(d, 0.5F), hn::Set(d, 0.5F)), d, values + i);
    }
}

void deactivate(const float* outputs, float* gradients, std::size_t count) {
    const Units d;
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        const UnitVector y = hn::Add(hn::LoadU(d, outputs + i), hn::Set(d, 0.5F));
        const UnitVector square = hn::Mul(y, y);
        const UnitVector slope = hn::Div(square, hn::Add(square, hn::Set(d, 0.25F)));
        hn::StoreU(hn::Mul(slope, hn::LoadU(d, gradients + i)), d, gradients + i);
    }
}

void adamUpdate(AdamStep step, const float* gradients, float* first, float* second, float* weights, std::size_t count) {
    const Units d;
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        const UnitVector weight = hn::LoadU(d, weights + i);
        const UnitVector gradient = hn::MulAdd(weight, hn::Set(d, step.penalty), hn::LoadU(d, gradients + i));
        UnitVector mean = hn::LoadU(d, first + i);
        UnitVector square = hn::LoadU(d, second + i);
        mean = hn::MulAdd(hn::Sub(gradient, mean), hn::Set(d, 0.1F), mean);
        square = hn::MulAdd(hn::MulSub(gradient, gradient, square), hn::Set(d, 0.01F), square);
        const UnitVector spread = hn::Sqrt(hn::MulAdd(square, hn::Set(d, step.correction), hn::Set(d, 1e-12F)));
        hn::StoreU(mean, d, first + i);
        hn::StoreU(square, d, second + i);
        hn::StoreU(hn::NegMulAdd(hn::Div(mean, spread), hn::Set(d, step.rate), weight), d, weights + i);
    }
}

} // namespace hashmark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hashmark {

HWY_EXPORT(multiply);
HWY_EXPORT(activate);
HWY_EXPORT(deactivate);
HWY_EXPORT(adamUpdate);

void multiply(const Strided& left, const float* right, std::size_t width, float* product) {
    HWY_DYNAMIC_DISPATCH(multiply)(left, right, width, product);
}

void activate(std::span<float> values) {
    HWY_DYNAMIC_DISPATCH(activate)(values.data(), values.size());
}

void deactivate(std::span<const float> outputs, std::span<float> gradients) {
    HWY_DYNAMIC_DISPATCH(deactivate)(outputs.data(), gradients.data(), gradients.size());
}

void adamUpdate(AdamStep step, std::span<const float> gradients, std::span<float> firstMoments,
                std::span<float> secondMoments, std::span<float> weights) {
    HWY_DYNAMIC_DISPATCH(adamUpdate)
    (step, gradients.data(), firstMoments.data(), secondMoments.data(), weights.data(), weights.size());
}

} // namespace hashmark
#endif
