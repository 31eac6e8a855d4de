#include "numerics/random.h"

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>
#include <numeric>

namespace hashmark {

Random Random::fork(std::uint64_t stream) const {
    std::seed_seq mixer{m_seed, m_seed >> 32U, stream, stream >> 32U};
    std::array<std::uint32_t, 2> halves{};
    mixer.generate(halves.begin(), halves.end());
    return Random(std::bit_cast<std::uint64_t>(halves));
}

int Random::poisson(double mean) {
    return mean > 0 ? std::poisson_distribution<>(mean)(m_engine) : 0;
}

int Random::binomial(int trials, double probability) {
    return trials > 0 ? std::binomial_distribution<>(trials, std::clamp(probability, 0.0, 1.0))(m_engine) : 0;
}

std::vector<std::size_t> Random::sample(std::size_t population, std::size_t count) {
    std::vector<std::size_t> all(population);
    std::ranges::iota(all, 0);
    std::vector<std::size_t> chosen;
    std::ranges::sample(all, std::back_inserter(chosen), static_cast<std::ptrdiff_t>(std::min(count, population)),
                        m_engine);
    return chosen;
}

} // namespace hashmark
