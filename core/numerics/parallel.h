#pragma once

#include <cstddef>
#include <functional>

namespace hashmark {

/// The most threads that one `parallelFor` uses. Zero, the default, means one per core.
void setThreadCount(unsigned count);
unsigned threadCount();

/// Calls `body(0)` to `body(count - 1)` on several threads and waits for them.
///
/// Each call writes its own slot and the caller combines the slots in index order, so that no result depends on the
/// thread count. Loops may nest: an inner one takes up the threads that the outer one has finished with. If calls
/// throw, no new ones start and the exception of the lowest index is rethrown.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

} // namespace hashmark
