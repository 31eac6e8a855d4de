#pragma once

#include "projection/cohort_model.h"

namespace hashmark {

/// Turns a segment's nearest neighbours into comparables: one stretch per player, each with what the two share.
class ComparableFinder {
public:
    /// The arguments must outlive this object.
    ComparableFinder(const League& league, const Careers& careers, Cohort cohort, const Segments& segments,
                     const Whitening& whitening);

    [[nodiscard]] std::vector<Comparable> find(std::size_t row, const std::vector<Match>& nearest) const;

private:
    /// A trait worth telling, and the columns that measure it.
    struct Candidate {
        Trait trait;
        std::vector<std::size_t> columns;
    };

    [[nodiscard]] std::vector<Trait> sharedTraits(std::size_t a, std::size_t b) const;

    const League& m_league;
    const Careers& m_careers;
    Cohort m_cohort;
    const Segments& m_segments;
    const std::vector<float>& m_typical;
    std::vector<Candidate> m_candidates;
};

} // namespace hashmark
