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

/// Labels and cells between tabs, as a spreadsheet takes them from the clipboard. Text is guarded as in CSV.
std::string tabbedText(const Table& table);

/// Each replaces the file only once all of it is written. A `credit` goes in a last column of the CSV's first row.
void saveTable(const std::filesystem::path& path, const Table& table, std::string_view credit = {});
void saveBytes(const std::filesystem::path& path, std::string_view bytes);

} // namespace hashmark
