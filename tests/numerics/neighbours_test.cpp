#include "numerics/neighbours.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

#include <rapidcheck.h>

namespace hashmark {

class NeighboursTest : public QObject {
    Q_OBJECT

    static Points randomPoints(std::size_t rows, std::size_t columns, Random& random) {
        Points points{normalMatrix(rows, columns, random), {}, {}};
        for (std::size_t row = 0; row < rows; ++row) {
            points.owners.push_back(static_cast<std::uint32_t>(random.below(rows / 3 + 2)));
            points.uncertainty.push_back(random.chance(0.3) ? static_cast<float>(random.uniform()) : 0);
        }
        return points;
    }

    static double distance(const Points& pool, std::size_t row, const Points& queries, std::size_t query) {
        double sum = pool.uncertainty[row] + queries.uncertainty[query];
        for (std::size_t i = 0; i < pool.coordinates.columns(); ++i) {
            sum += std::pow(pool.coordinates(row, i) - queries.coordinates(query, i), 2);
        }
        return sum;
    }

    static void checkAgainstBruteForce(std::uint32_t seed) {
        Random random(seed);
        const std::size_t columns = 1 + random.below(40);
        Points pool = randomPoints(random.below(600), columns, random);
        // Many exact ties, or one far point that makes the search's grid coarse for all the others.
        if (seed % 3 == 0) {
            std::ranges::for_each(pool.coordinates.values(), [](float& value) { value = value > 2 ? 1 : 0; });
        } else if (seed % 3 == 1 && pool.size() > 0) {
            pool.coordinates(0, 0) = 20'000;
        }
        const Points queries = randomPoints(random.below(15), columns, random);
        const std::size_t k = random.below(30);
        const NeighbourLists found = exactNeighbours(pool, queries, k);
        for (std::size_t query = 0; query < queries.size(); ++query) {
            std::vector<double> all;
            for (std::size_t row = 0; row < pool.size(); ++row) {
                if (pool.owners[row] != queries.owners[query]) {
                    all.push_back(distance(pool, row, queries, query));
                }
            }
            std::ranges::sort(all);
            RC_ASSERT(found[query].size() == std::min(k, all.size()));
            for (std::size_t i = 0; i < found[query].size(); ++i) {
                RC_ASSERT(isNear(found[query][i].squaredDistance, all[i], 1e-5 * (100 + all[i])));
                RC_ASSERT(isNear(distance(pool, found[query][i].row, queries, query), all[i], 1e-5 * (100 + all[i])));
            }
        }
    }

private slots:
    void exactSearchEqualsBruteForceOnEveryInstructionSet() {
        forEachInstructionSet([] { QVERIFY(rc::check(checkAgainstBruteForce)); });
    }

    void hashingFindsMoreWithMoreTablesAndAlwaysEnough() {
        Random random(5);
        const Points pool = randomPoints(4000, 8, random);
        const Points queries = randomPoints(200, 8, random);
        const NeighbourLists exact = exactNeighbours(pool, queries, 20);
        const NeighbourLists few = hashedNeighbours(pool, queries, 20, 1, random);
        QVERIFY(recall(few, exact) < 0.8);
        QVERIFY(std::ranges::all_of(few, [](const auto& list) { return list.size() == 20; }));
        QVERIFY(recall(hashedNeighbours(pool, queries, 20, 20, random), exact) > 0.95);
    }
};

HASHMARK_TEST(NeighboursTest)

} // namespace hashmark

#include "neighbours_test.moc"
