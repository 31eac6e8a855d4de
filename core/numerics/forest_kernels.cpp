// Scores a vector of rows at a time: every split of four levels is one comparison of a column of bytes, blends pick
// each row's path, and its leaf is looked up a byte of the float at a time.
#include "numerics/forest.h"

#include <array>
#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "numerics/forest_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hashmark::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

void addLeaves(const Forest& forest, std::size_t firstTree, const BinnedData& data, float* scores) {
    for (std::size_t row = 0; row < data.rows(); ++row) {
        float sum = 0;
        for (std::size_t tree = firstTree; tree < forest.size(); ++tree) {
            sum += forest.valuesOf(tree)[forest.leafOf(tree, data, row)];
        }
        scores[row] += sum;
    }
}

#else

namespace hn = hwy::HWY_NAMESPACE;

using Bytes = hn::CappedTag<std::int8_t, BinnedData::rowMultiple>;
using ByteVector = hn::Vec<Bytes>;

constexpr std::size_t twigLeaves = 16;
/// Rows whose bins and sums stay in the first-level cache while every tree passes over them.
constexpr std::size_t rowsPerBlock = 1024;

/// The last four levels below one node of a tree.
struct Twig {
    std::array<const std::int8_t*, twigLeaves> columns;
    std::array<std::int8_t, twigLeaves> thresholds;
    /// Byte i of each leaf's float.
    std::array<std::array<std::int8_t, twigLeaves>, sizeof(float)> planes;
    const Split* tree;
    std::size_t root;
};

Twig makeTwig(const Forest& forest, std::size_t tree, std::size_t root, const BinnedData& data) {
    Twig twig{.tree = forest.splitsOf(tree), .root = root};
    for (std::size_t node = 1; node < twigLeaves; ++node) {
        const std::size_t width = std::bit_floor(node);
        const Split& split = twig.tree[root * width + node - width];
        twig.columns[node] = data.column(split.column);
        twig.thresholds[node] = split.threshold;
    }
    for (std::size_t leaf = 0; leaf < twigLeaves; ++leaf) {
        const auto bytes =
            std::bit_cast<std::array<std::int8_t, sizeof(float)>>(forest.valuesOf(tree)[root * twigLeaves + leaf]);
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            twig.planes[i][leaf] = bytes[i];
        }
    }
    return twig;
}

template <std::size_t Node>
HWY_INLINE ByteVector leafBelow(const Twig& twig, std::size_t row) {
    const Bytes d;
    if constexpr (Node >= twigLeaves) {
        return hn::Set(d, static_cast<std::int8_t>(Node - twigLeaves));
    } else {
        const auto right = hn::Gt(hn::LoadU(d, twig.columns[Node] + row), hn::Set(d, twig.thresholds[Node]));
        if constexpr (2 * Node >= twigLeaves && HWY_TARGET > HWY_AVX3) {
            // Without mask registers a true comparison is -1, and a subtraction is cheaper than a blend.
            return hn::Sub(leafBelow<2 * Node>(twig, row), hn::VecFromMask(d, right));
        } else {
            return hn::IfThenElse(right, leafBelow<2 * Node + 1>(twig, row), leafBelow<2 * Node>(twig, row));
        }
    }
}

/// Gives the rows that never reach the twig an index that looks up zero.
HWY_INLINE ByteVector unlessTurnedAway(ByteVector leaves, const Twig& twig, const BinnedData& data, std::size_t row) {
    const Bytes d;
    for (std::size_t node = twig.root; node > 1; node /= 2) {
        const Split& split = twig.tree[node / 2];
        const auto right = hn::Gt(hn::LoadU(d, data.column(split.column) + row), hn::Set(d, split.threshold));
        leaves = hn::IfThenElse(node % 2 == 0 ? right : hn::Not(right), hn::Set(d, -128), leaves);
    }
    return leaves;
}

template <bool IsDeep>
HWY_INLINE void addTwig(const Twig& shared, const BinnedData& data, std::size_t first, std::size_t count,
                        float* HWY_RESTRICT sums) {
    const Bytes d;
    const hn::Repartition<std::int16_t, Bytes> halves;
    const hn::Repartition<float, Bytes> floats;
    const Twig twig = shared; // A copy cannot alias the sums, so it may stay in registers.
    for (std::size_t offset = 0; offset < count; offset += hn::Lanes(d)) {
        ByteVector leaves = leafBelow<1>(twig, first + offset);
        if constexpr (IsDeep) {
            leaves = unlessTurnedAway(leaves, twig, data, first + offset);
        }
        const auto plane = [&](std::size_t i) HWY_ATTR {
            return hn::TableLookupBytesOr0(hn::LoadDup128(d, twig.planes[i].data()), leaves);
        };
        const auto add = [&](std::size_t quarter, hn::Vec<decltype(halves)> bits) HWY_ATTR {
            float* sum = sums + offset + quarter * hn::Lanes(floats);
            hn::StoreU(hn::Add(hn::LoadU(floats, sum), hn::BitCast(floats, bits)), floats, sum);
        };
        const auto addHalf = [&](std::size_t half, ByteVector low, ByteVector high) HWY_ATTR {
            add(2 * half, hn::InterleaveLower(halves, hn::BitCast(halves, low), hn::BitCast(halves, high)));
            add(2 * half + 1, hn::InterleaveUpper(halves, hn::BitCast(halves, low), hn::BitCast(halves, high)));
        };
        const ByteVector p0 = plane(0), p1 = plane(1), p2 = plane(2), p3 = plane(3);
        addHalf(0, hn::InterleaveLower(d, p0, p1), hn::InterleaveLower(d, p2, p3));
        addHalf(1, hn::InterleaveUpper(d, p0, p1), hn::InterleaveUpper(d, p2, p3));
    }
}

/// Interleaving works within blocks of sixteen bytes, which leaves each vector's sums shuffled in runs of four.
HWY_INLINE void addInRowOrder(const float* sums, std::size_t count, float* scores) {
    const hn::FixedTag<float, 4> run;
    const std::size_t lanes = hn::Lanes(Bytes());
    for (std::size_t start = 0; start < count; start += lanes) {
        for (std::size_t i = 0; i < lanes / 4; ++i) {
            float* score = scores + start + 4 * i;
            hn::StoreU(hn::Add(hn::LoadU(run, score), hn::LoadU(run, sums + start + i % 4 * (lanes / 4) + i / 4 * 4)),
                       run, score);
        }
    }
}

void addLeaves(const Forest& forest, std::size_t firstTree, const BinnedData& data, float* scores) {
    const std::size_t twigsPerTree = forest.leafCount() / twigLeaves;
    std::vector<Twig> twigs;
    twigs.reserve((forest.size() - firstTree) * twigsPerTree);
    for (std::size_t tree = firstTree; tree < forest.size(); ++tree) {
        for (std::size_t root = twigsPerTree; root < 2 * twigsPerTree; ++root) {
            twigs.push_back(makeTwig(forest, tree, root, data));
        }
    }
    for (std::size_t first = 0; first < data.paddedRows(); first += rowsPerBlock) {
        const std::size_t count = std::min(rowsPerBlock, data.paddedRows() - first);
        alignas(64) std::array<float, rowsPerBlock> sums{};
        for (const Twig& twig : twigs) {
            twigsPerTree > 1 ? addTwig<true>(twig, data, first, count, sums.data())
                             : addTwig<false>(twig, data, first, count, sums.data());
        }
        addInRowOrder(sums.data(), count, scores + first);
    }
}

#endif

} // namespace hashmark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hashmark {

HWY_EXPORT(addLeaves);

void addLeaves(const Forest& forest, std::size_t firstTree, const BinnedData& data, std::span<float> scores) {
    HWY_DYNAMIC_DISPATCH(addLeaves)(forest, firstTree, data, scores.data());
}

} // namespace hashmark
#endif
