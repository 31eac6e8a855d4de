#include "numerics/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace hashmark {
namespace {

std::atomic<unsigned> requestedThreads = 0;

/// Threads that an outermost loop, and the loops inside it, may still put to work.
using SpareThreads = std::atomic<int>;
thread_local SpareThreads* enclosingSpare = nullptr;

bool takeOne(SpareThreads& spare) {
    int available = spare;
    while (available > 0 && !spare.compare_exchange_weak(available, available - 1)) {
    }
    return available > 0;
}

} // namespace

void setThreadCount(unsigned count) {
    requestedThreads = count;
}

unsigned threadCount() {
    const unsigned requested = requestedThreads;
    return requested > 0 ? requested : std::max(1U, std::thread::hardware_concurrency());
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body) {
    SpareThreads* const enclosing = enclosingSpare;
    SpareThreads ownSpare = enclosing != nullptr ? 0 : static_cast<int>(threadCount()) - 1;
    SpareThreads& spare = enclosing != nullptr ? *enclosing : ownSpare;

    std::atomic<std::size_t> next = 0;
    std::vector<std::exception_ptr> failures(count);
    const auto runOne = [&] {
        const std::size_t index = next++;
        if (index >= count) {
            return false;
        }
        try {
            body(index);
        } catch (...) {
            failures[index] = std::current_exception();
            next = count;
        }
        return true;
    };

    std::vector<std::jthread> helpers;
    enclosingSpare = &spare;
    do {
        while (next + 1 < count && helpers.size() + 1 < count && takeOne(spare)) {
            helpers.emplace_back([&] {
                enclosingSpare = &spare;
                while (runOne()) {
                }
                ++spare;
            });
        }
    } while (runOne());
    ++spare; // This thread only waits now, so a helper's inner loops may have its core.
    helpers.clear();
    --spare;
    enclosingSpare = enclosing;

    for (const std::exception_ptr& failure : failures) {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
}

} // namespace hashmark
