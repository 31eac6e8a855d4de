#pragma once

#include "projection/paper/segments.h"

namespace hashmark {

/// A neighbour, as people are told of him.
struct Match {
    /// His row in the segments.
    std::size_t row = 0;
    /// 100 for a twin, falling with distance to 0 for one no nearer than a player picked at random.
    float score = 0;
};

/// Turns a segment's nearest neighbours into comparables: one stretch per player, each with what the two share.
class ComparableFinder {
public:
    /// The arguments must outlive this object. `typical` holds the usual rank in each column of the segments.
    ComparableFinder(const League& league, const Careers& careers, const Segments& segments,
                     const std::vector<float>& typical);

    [[nodiscard]] std::vector<Comparable> find(std::size_t row, const std::vector<Match>& nearest) const;

private:
    /// A trait worth telling, and the columns that measure it.
    struct Candidate {
        Trait trait;
        std::vector<std::size_t> columns;
    };

    [[nodiscard]] SharedTraits sharedTraits(std::size_t a, std::size_t b) const;

    const League& m_league;
    const Careers& m_careers;
    const Segments& m_segments;
    const std::vector<float>& m_typical;
    std::vector<Candidate> m_candidates;
};

} // namespace hashmark
