#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace hashmark {

struct SkippedRow {
    std::size_t line = 0;
    std::string cause;
};

/// The bad rows of a file. All are counted, and the first `maxListed` kept.
struct SkippedRows {
    static constexpr std::size_t maxListed = 1000;

    std::size_t count = 0;
    std::vector<SkippedRow> listed;

    void add(std::size_t line, std::string cause) {
        if (count++ < maxListed) {
            listed.push_back({line, std::move(cause)});
        }
    }
};

} // namespace hashmark
