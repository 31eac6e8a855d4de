#include "numerics/parallel.h"
#include "tests/support/testing.h"

namespace hashmark {

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    void nestedLoopsVisitEveryIndexOnceWithinTheThreadCount() {
        setThreadCount(3);
        std::vector<int> visits(400);
        std::atomic<int> busy = 0;
        std::atomic<bool> crowded = false;
        parallelFor(20, [&](std::size_t outer) {
            parallelFor(20, [&](std::size_t inner) {
                crowded = ++busy > 3 || crowded;
                ++visits[20 * outer + inner];
                std::this_thread::yield();
                --busy;
            });
        });
        QCOMPARE(visits, std::vector<int>(400, 1));
        QVERIFY(!crowded);
    }

    void rethrowsTheEarliestFailure() {
        const auto failFromSeven = [](std::size_t i) {
            if (i >= 7) {
                throw std::runtime_error(std::to_string(i));
            }
        };
        QCOMPARE(errorOf([&] { parallelFor(100, failFromSeven); }), "7");
    }
};

HASHMARK_TEST(ParallelTest)

} // namespace hashmark

#include "parallel_test.moc"
