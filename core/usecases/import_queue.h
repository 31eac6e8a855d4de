#pragma once

#include "usecases/importing.h"

#include <chrono>

namespace hashmark {

/// Stores files a few at a time, since resolving the tables after every one would take longer than all the reading.
class ImportQueue {
public:
    /// Throws if the database holds the demo league. It is not created until there is something to store.
    ImportQueue(std::filesystem::path database, ReportFile report, const Task& task);

    void add(std::filesystem::path file, NewImport import);
    /// For a file that is not stored. It is reported in its turn.
    void addReport(FileReport report);
    /// Stores and reports all that is waiting. Call it last.
    void flush();

private:
    std::filesystem::path m_database;
    ReportFile m_report;
    const Task& m_task;
    std::vector<FileReport> m_reports;
    std::vector<NewImport> m_imports;
    std::size_t m_rows = 0;
    std::chrono::steady_clock::time_point m_due;
};

bool holdsImports(Database& database, bool fictional);

} // namespace hashmark
