#pragma once

#include "football/records.h"
#include "football/skipped_rows.h"
#include "football/source.h"
#include "ingest/hints.h"
#include "numerics/task.h"

#include <filesystem>

namespace hashmark {

inline constexpr std::size_t maxRowsPerFile = 2'000'000;

struct ParsedFile {
    /// The file's own table first.
    std::vector<RecordBatch> tables;
    SkippedRows skipped;
    Source source = Source::HashmarkTable;
};

/// Recognises a file's table from its header and reads all of it, skipping bad rows. Throws `BadFile` if the file is
/// damaged, past a limit, ambiguous or without a single good row, and `UnknownLayout` if it is no known table.
ParsedFile parseFile(const std::filesystem::path& path, const ImportHints& hints = {}, const Task& task = {});

} // namespace hashmark
