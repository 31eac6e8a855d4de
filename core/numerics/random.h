#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

namespace hashmark {

/// A seeded source of random draws. Each unit of work forks its own, so that thread timing cannot alter them.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_seed(seed), m_engine(seed) {}

    /// An independent source that depends on the seed and `stream` alone, not on the draws made so far.
    [[nodiscard]] Random fork(std::uint64_t stream) const;

    double uniform() { return std::uniform_real_distribution<>()(m_engine); }
    double normal(double mean = 0, double deviation = 1) { return mean + deviation * m_normal(m_engine); }
    bool chance(double probability) { return uniform() < probability; }
    std::size_t below(std::size_t count) { return std::uniform_int_distribution<std::size_t>(0, count - 1)(m_engine); }
    int poisson(double mean);
    int binomial(int trials, double probability);

    /// At most `count` distinct indices below `population`, ascending.
    std::vector<std::size_t> sample(std::size_t population, std::size_t count);

    std::mt19937_64& engine() { return m_engine; }

private:
    std::uint64_t m_seed;
    std::mt19937_64 m_engine;
    std::normal_distribution<> m_normal;
};

} // namespace hashmark
