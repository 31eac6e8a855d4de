#pragma once

#include <cstddef>
#include <iterator>
#include <vector>

namespace hashmark {

/// Asks the system to supply this memory in large pages, where it can.
void preferLargePages(void* start, std::size_t bytes);

/// For a table that is about to be filled. Touching fresh memory a small page at a time takes longer than moving the
/// rows into it.
template <class Row>
void reserveRows(std::vector<Row>& rows, std::size_t count) {
    if (count > rows.capacity()) {
        std::vector<Row> larger;
        larger.reserve(count);
        preferLargePages(larger.data(), count * sizeof(Row));
        larger.assign(std::move_iterator(rows.begin()), std::move_iterator(rows.end()));
        rows = std::move(larger);
    }
}

} // namespace hashmark
