#include "numerics/tree_grower.h"

#include <bit>
#include <numeric>
#include <stdexcept>

namespace hashmark {
namespace {

constexpr std::size_t lanesPerGroup = FeatureGroup::width;

float gradientOf(PackedSlopes slopes, const SplitRules& rules) {
    return static_cast<float>(slopes >> 32) * rules.units.gradient;
}

float curvatureOf(PackedSlopes slopes, const SplitRules& rules) {
    return static_cast<float>(static_cast<std::int32_t>(slopes)) * rules.units.curvature;
}

} // namespace

TreeGrower::TreeGrower(const BinnedData& data, const BoostingOptions& options)
    : m_data(data), m_options(options), m_order(data.features().size()), m_cells(data.rows(), m_order.size()),
      m_sets(2 * options.depth + 1, data.paddedRows() / 64), m_rows(data.paddedRows() + 64) {
    const std::vector<FeatureBins>& features = data.features();
    std::ranges::iota(m_order, 0);
    std::ranges::stable_sort(m_order, std::greater(),
                             [&](std::size_t feature) { return features[feature].binCount(); });
    std::size_t size = 0;
    for (std::size_t place = 0; place < m_order.size(); ++place) {
        const FeatureBins& feature = features[m_order[place]];
        if (place % lanesPerGroup == 0) {
            m_groups.push_back({size, feature.binCount()});
            size += feature.binCount() * lanesPerGroup;
        }
        FeatureGroup& group = m_groups.back();
        group.hasMissing |= feature.mirrorColumn != 0;
        group.usable[place % lanesPerGroup] = 1;
        const std::int8_t* bins = data.column(m_order[place]);
        for (std::size_t row = 0; row < data.rows(); ++row) {
            m_cells(row, place) = static_cast<std::uint16_t>(
                group.start + static_cast<std::uint8_t>(bins[row]) * lanesPerGroup + place % lanesPerGroup);
        }
    }
    if (size > std::numeric_limits<std::uint16_t>::max()) {
        throw std::length_error("the trees have too many features and bins");
    }
    m_histograms = {options.depth + 1, size};
}

void TreeGrower::sampleRows(Random& random) {
    // Each binary digit of the share, from the last, takes one more random bit for all 64 rows of a word.
    constexpr unsigned resolution = 256;
    const auto share = std::max(static_cast<unsigned>(std::lround(m_options.rowShare * resolution)), 1U);
    for (std::uint64_t& word : m_sets.row(0)) {
        word = share >= resolution ? ~std::uint64_t{0} : 0;
        for (unsigned digit = 1U << static_cast<unsigned>(std::countr_zero(share)); digit < resolution; digit *= 2) {
            word = (share & digit) != 0 ? word | random.engine()() : word & random.engine()();
        }
    }
    m_sets.row(0).back() &= ~std::uint64_t{0} >> (m_data.paddedRows() - m_data.rows());
}

void TreeGrower::sampleFeatures(Random& random) {
    const auto wanted =
        static_cast<std::size_t>(std::ceil(m_options.columnShare * static_cast<double>(m_order.size())));
    if (wanted >= m_order.size()) {
        return;
    }
    for (FeatureGroup& group : m_groups) {
        group.usable = {};
    }
    m_sampledFeatures.clear();
    for (const std::size_t place : random.sample(m_order.size(), wanted)) {
        m_sampledFeatures.push_back(static_cast<std::uint16_t>(place));
        m_groups[place / lanesPerGroup].usable[place % lanesPerGroup] = 1;
    }
}

void TreeGrower::fill(std::size_t set, std::size_t histogram) {
    const std::size_t count = listRows(m_sets.row(set), m_rows);
    fillHistogram(m_cells, m_sampledFeatures, std::span(m_rows).first(count), m_slopes, m_histograms.row(histogram));
}

float TreeGrower::valueOf(PackedSlopes total) const {
    return static_cast<float>(m_options.learningRate) * gradientOf(total, m_rules) /
           (curvatureOf(total, m_rules) + m_rules.ridge);
}

void TreeGrower::grow(std::span<const PackedSlopes> slopes, SlopeUnits units, Random& random, Forest& forest,
                      std::span<float> gains) {
    forest.resize(forest.size() + 1);
    m_slopes = slopes;
    m_rules = {units, std::max(static_cast<float>(m_options.ridge), units.curvature),
               static_cast<float>(m_options.minLeafWeight)};
    m_splits = std::span(forest.splits).last(forest.leafCount());
    m_values = std::span(forest.values).last(2 * forest.leafCount());
    m_gains = gains;
    sampleRows(random);
    sampleFeatures(random);
    fill(0, 0);

    const std::size_t place = m_sampledFeatures.empty() ? 0 : m_sampledFeatures.front();
    const FeatureGroup& group = m_groups[place / lanesPerGroup];
    PackedSlopes total = 0;
    for (std::size_t bin = 0; bin < group.bins; ++bin) {
        total += m_histograms(0, group.start + bin * lanesPerGroup + place % lanesPerGroup);
    }
    m_values[1] = valueOf(total);
    growNode(1, 0, 0, total);
    for (std::size_t node = 1; node < m_splits.size(); ++node) {
        if (m_splits[node].threshold == Split().threshold) {
            m_values[2 * node] = m_values[node];
        }
    }
}

void TreeGrower::growNode(std::size_t node, std::size_t set, std::size_t histogram, PackedSlopes total) {
    const float curvature = curvatureOf(total, m_rules);
    if (curvature < 2 * m_rules.minCurvature) {
        return;
    }
    const BestSplit best = findBestSplit(m_histograms.row(histogram), m_groups, total, m_rules);
    const float unsplit = gradientOf(total, m_rules) * gradientOf(total, m_rules) / (curvature + m_rules.ridge);
    if (best.score <= unsplit * (1 + 1e-5F)) {
        return;
    }
    const std::size_t feature = m_order[best.group * lanesPerGroup + best.lane];
    const std::size_t mirror = m_data.features()[feature].mirrorColumn;
    const Split split{static_cast<std::uint16_t>(best.missingGoesRight && mirror != 0 ? mirror : feature),
                      static_cast<std::int8_t>(best.lastLeftBin)};
    m_splits[node] = split;
    m_gains[feature] += best.score - unsplit;

    std::array<PackedSlopes, 2> totals{};
    for (std::size_t bin = best.missingGoesRight ? 1 : 0; bin <= best.lastLeftBin; ++bin) {
        totals[0] += m_histograms(histogram, m_groups[best.group].start + bin * lanesPerGroup + best.lane);
    }
    totals[1] = total - totals[0];
    m_values[2 * node] = valueOf(totals[0]);
    m_values[2 * node + 1] = valueOf(totals[1]);

    const auto level = static_cast<std::size_t>(std::bit_width(node));
    if (level == m_options.depth) {
        return;
    }
    const std::size_t leftSet = 2 * level - 1;
    divideRows(m_data, split, m_sets.row(set), m_sets.row(leftSet), m_sets.row(leftSet + 1));
    const std::size_t smaller = curvatureOf(totals[0], m_rules) <= curvatureOf(totals[1], m_rules) ? 0 : 1;
    fill(leftSet + smaller, histogram + 1);
    subtractHistogram(m_histograms.row(histogram), m_histograms.row(histogram + 1));
    growNode(2 * node + smaller, leftSet + smaller, histogram + 1, totals[smaller]);
    growNode(2 * node + 1 - smaller, leftSet + 1 - smaller, histogram, totals[1 - smaller]);
}

} // namespace hashmark
