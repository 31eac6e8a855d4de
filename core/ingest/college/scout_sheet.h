#pragma once

#include "football/scouting.h"
#include "football/skipped_rows.h"
#include "numerics/task.h"

#include <filesystem>

namespace hashmark {

/// A scout's own table of prospects, grades or pro-day numbers.
struct ScoutSheet {
    struct Entry {
        std::size_t line = 0;
        /// Without an id.
        ScoutNote note;
    };

    std::vector<Entry> entries;
    SkippedRows skipped;
    /// The columns that were not read.
    std::vector<std::string> ignored;
};

/// Reads a CSV file, or a workbook's first sheet that has a column of names. Throws `BadFile`.
ScoutSheet readScoutSheet(const std::filesystem::path& file, const Task& task = {});

/// Heights and broad jumps may be inches, "6-2", "6'2 1/2" or a scout's "6021". Missing for a blank or "DNP". Throws
/// `BadCell`.
float parseMeasurement(Measure measure, std::string_view cell, char separator = ',');

} // namespace hashmark
