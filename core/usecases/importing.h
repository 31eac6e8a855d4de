#pragma once

#include "ingest/hints.h"
#include "store/imports.h"
#include "usecases/table.h"

namespace hashmark {

/// What became of one file.
struct FileReport {
    enum class Result : std::uint8_t {
        Imported,
        /// The database already held exactly these rows.
        Unchanged,
        /// Nothing to import and nothing wrong: another file of a folder, or a season not yet published.
        Ignored,
        Refused,
    };

    /// For a file inside an archive or a workbook, its name there follows the container's.
    std::filesystem::path file;
    Result result = Result::Refused;
    /// Why it was ignored or refused, or how it disagrees with earlier imports.
    std::string note = {};
    std::string kind = {};
    std::size_t rows = 0;
    SkippedRows skipped = {};
    std::optional<ImportEffects> effects = {};
    /// What the user must say for it to be imported, and the file to import again then.
    MissingHints lacking = {};
    std::filesystem::path retry = {};
};

using ReportFile = std::function<void(const FileReport&)>;

/// Imports files, the files in folders, and the tables in archives, workbooks and web pages, each whole or not at all.
/// `report` hears of each once it is settled, so a cancelled import has still said what went in.
void importFiles(const std::filesystem::path& database, std::span<const std::filesystem::path> paths,
                 const ReportFile& report, const ImportHints& hints = {}, const Task& task = {});

Table reportTable(std::span<const FileReport> reports);

/// Takes an import out again, by its number. Throws if there is none.
void undoImport(const std::filesystem::path& database, std::int64_t id, const Task& task = {});

/// Takes one import out of a database and puts it back, as often as asked. Any thread may use it.
class ImportSwitch {
public:
    ImportSwitch(std::filesystem::path database, std::int64_t id) : m_database(std::move(database)), m_id(id) {}

    /// Returns at once. `apply` then carries out whatever was wanted last.
    void want(bool isIn) { m_isWanted = isIn; }
    void apply(const Task& task);

private:
    std::filesystem::path m_database;
    std::atomic<bool> m_isWanted = true;
    std::mutex m_turn;
    /// Nothing while it is out.
    std::optional<std::int64_t> m_id;
    std::optional<NewImport> m_rows;
};

inline constexpr int maxDemoScale = 20;

/// Fills a database with the fictional league, at `scale` times 32 teams. Refuses one that holds imported data.
void createDemo(const std::filesystem::path& database, std::uint32_t seed, int scale, const Task& task = {});

/// The same at the usual size, unless the database already holds a demo league.
void ensureDemo(const std::filesystem::path& database, const Task& task = {});

} // namespace hashmark
