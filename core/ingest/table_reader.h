#pragma once

#include "numerics/task.h"

#include <filesystem>
#include <span>

namespace hashmark {

struct Row {
    /// The line of the file on which the row starts, from 1.
    std::size_t line = 0;
    /// Valid only while the row is being handled.
    std::span<const std::string_view> cells;
    /// What separates the file's cells, which tells how it may write numbers.
    char separator = ',';
    /// False for a last row that no line break follows, which may have been cut off.
    bool terminated = true;
};

inline constexpr std::size_t maxRowBytes = std::size_t{1} << 20U;
inline constexpr std::size_t maxColumns = 16'384;

/// Streams the rows of a CSV file, plain or gzipped, separated by commas, semicolons, tabs or bars. Blank rows are left
/// out and cells are trimmed. Throws `BadFile`.
void readTable(const std::filesystem::path& path, const std::function<void(const Row&)>& handle, const Task& task);

} // namespace hashmark
