#include "projection/paper/segments.h"

namespace hashmark {
namespace {

using enum Cohort::Stage;

/// A block of a segment's columns: one row of one table.
struct Block {
    const Features* table;
    int lag;
    bool byProfile = false;
};

std::vector<Trait> traitsOf(const Ranking& ranking, std::initializer_list<Trait::Kind> firstColumns) {
    std::vector<Trait> traits;
    for (const std::size_t column : ranking.columns()) {
        traits.push_back({column < firstColumns.size() ? std::data(firstColumns)[column] : Trait::Kind::Other});
    }
    return traits;
}

} // namespace

bool Cohort::contains(const Careers& careers, std::size_t year) const {
    const CareerYear& entry = careers.years[year];
    if (stage == Absent) {
        return entry.line == nullptr && entry.yearsBefore > 0 && careers.isPlayedInGroup(year - 1);
    }
    const bool fits = stage == Early ? entry.yearsBefore + 1 == window && !entry.hasUnseenYears
                                     : entry.yearsBefore + 1 >= window || entry.hasUnseenYears;
    return fits && careers.isPlayedInGroup(year);
}

std::size_t Cohort::lagged(const Careers& careers, std::size_t year, int lag) const {
    const int back = lag + (stage == Absent ? 1 : 0);
    const CareerYear& entry = careers.years[year];
    // A veteran's first season in the data is the best guess at those before it.
    return back <= entry.yearsBefore || entry.hasUnseenYears
               ? year - static_cast<std::size_t>(std::min(back, entry.yearsBefore))
               : 0;
}

std::vector<Cohort> cohortsFor(int window) {
    std::vector<Cohort> cohorts{{Established, window}, {Absent, window}};
    for (int seasons = 1; seasons < window; ++seasons) {
        cohorts.push_back({Early, seasons});
    }
    if (window > 1) {
        cohorts.push_back({Established, 1});
    }
    return cohorts;
}

Segments cutSegments(const RankedCareers& careers, Cohort cohort) {
    Segments segments;
    std::vector<Block> blocks;
    const auto addBlock = [&](Block block, const std::vector<Trait>& traits) {
        blocks.push_back(block);
        segments.traits.append_range(traits);
    };
    std::vector<Trait> statTraits;
    for (const Stat stat : careers.raw.stats) {
        statTraits.push_back({Trait::Kind::Statistic, stat});
    }
    for (int lag = 0; lag < cohort.window; ++lag) {
        addBlock({&careers.performances, lag}, statTraits);
        addBlock({&careers.changes, lag}, traitsOf(careers.rankings.changes, {Trait::Kind::Age}));
    }
    using enum Trait::Kind;
    addBlock({&careers.situations, 0}, traitsOf(careers.rankings.situations, {}));
    addBlock({&careers.categories, 0}, traitsOf(careers.rankings.categories, {}));
    addBlock({&careers.profiles, 0, true}, traitsOf(careers.rankings.profiles, {Height, Weight, DraftSlot, Speed}));

    for (std::size_t year = 0; year < careers.raw.years.size(); ++year) {
        if (cohort.contains(careers.raw, year)) {
            segments.years.push_back(year);
        }
    }
    const Matrix<float> blank(segments.years.size(), segments.traits.size());
    segments.features = {blank, blank};
    for (std::size_t i = 0; i < segments.years.size(); ++i) {
        const std::size_t year = segments.years[i];
        auto values = segments.features.values.row(i).begin();
        auto variances = segments.features.variances.row(i).begin();
        for (const Block& block : blocks) {
            const std::size_t row =
                block.byProfile ? careers.raw.years[year].profile : cohort.lagged(careers.raw, year, block.lag);
            values = std::ranges::copy(block.table->values.row(row), values).out;
            variances = std::ranges::copy(block.table->variances.row(row), variances).out;
        }
    }
    return segments;
}

} // namespace hashmark
