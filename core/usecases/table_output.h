#pragma once

#include "usecases/table.h"

#include <filesystem>
#include <iosfwd>

namespace hashmark {

enum class TableFormat : std::uint8_t {
    /// Aligned for reading. Columns that never vary are said once, above the rest.
    Aligned,
    /// Text that a spreadsheet would run as a formula gets an apostrophe in front.
    Csv,
    /// An array with an object for each row. Missing cells are null.
    Json,
};

void writeTable(std::ostream& out, const Table& table, TableFormat format);

/// Writes CSV to a file, which is replaced only once all of it is written.
void saveTable(const std::filesystem::path& path, const Table& table);

} // namespace hashmark
