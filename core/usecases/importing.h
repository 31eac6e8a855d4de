#pragma once

#include "store/imports.h"
#include "usecases/table.h"

namespace hashmark {

/// What became of one file.
struct FileReport {
    enum class Result : std::uint8_t {
        Imported,
        /// The database already held exactly these rows.
        Unchanged,
        /// A file in a folder that holds no table that can be imported.
        Ignored,
        Refused,
    };

    std::filesystem::path file;
    Result result = Result::Refused;
    std::string kind;
    std::size_t rows = 0;
    SkippedRows skipped;
    /// Why it was ignored or refused, or how it disagrees with earlier imports.
    std::string note = {};
};

/// Imports files, and the files in folders, each whole or not at all. `report` hears of each as it ends, so a
/// cancelled import has still said what went in.
void importFiles(const std::filesystem::path& database, std::span<const std::filesystem::path> paths,
                 const std::function<void(const FileReport&)>& report, const Task& task = {});

Table reportTable(std::span<const FileReport> reports);

/// Takes an import out again, by its number. Throws if there is none.
void undoImport(const std::filesystem::path& database, std::int64_t id, const Task& task = {});

inline constexpr int maxDemoScale = 20;

/// Fills a database with the fictional league, at `scale` times 32 teams. Refuses one that holds imported data.
void createDemo(const std::filesystem::path& database, std::uint32_t seed, int scale, const Task& task = {});

/// The same at the usual size, unless the database already holds a demo league.
void ensureDemo(const std::filesystem::path& database, const Task& task = {});

} // namespace hashmark
