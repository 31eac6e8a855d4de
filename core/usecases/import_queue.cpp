#include "usecases/import_queue.h"

#include "football/text.h"

namespace hashmark {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t mostRowsWaiting = 350'000;
/// The most work that a cancel or a crash can undo.
constexpr auto longestDelay = std::chrono::seconds(8);

} // namespace

bool holdsImports(Database& database, bool fictional) {
    return std::ranges::any_of(listImports(database),
                               [&](const Import& import) { return (import.source == Source::Demo) == fictional; });
}

ImportQueue::ImportQueue(std::filesystem::path database, ReportFile report, const Task& task)
    : m_database(std::move(database)), m_report(std::move(report)), m_task(task), m_due(Clock::now() + longestDelay) {
    if (std::optional<Database> store;
        std::filesystem::exists(m_database) && holdsImports(store.emplace(m_database), true)) {
        throw std::runtime_error(m_database.string() + " holds the demo league. Put real data into another database");
    }
}

void ImportQueue::add(std::filesystem::path file, NewImport import) {
    const RecordBatch& table = import.tables.front();
    m_reports.push_back({std::move(file), FileReport::Result::Imported, "", std::string(tableOf(table)),
                         rowCount(table), import.skipped});
    m_rows += m_reports.back().rows;
    m_imports.push_back(std::move(import));
    if (m_rows > mostRowsWaiting || Clock::now() > m_due) {
        flush();
    }
}

void ImportQueue::addReport(FileReport report) {
    m_imports.empty() ? m_report(report) : m_reports.push_back(std::move(report));
}

void ImportQueue::flush() {
    if (m_imports.empty()) {
        return;
    }
    Database store(m_database);
    const std::vector<ImportOutcome> outcomes = addImports(store, std::exchange(m_imports, {}), m_task);
    auto outcome = outcomes.begin();
    for (FileReport& report : std::exchange(m_reports, {})) {
        if (report.result == FileReport::Result::Imported) {
            const auto& [import, isNew] = *outcome++;
            report.result = isNew ? FileReport::Result::Imported : FileReport::Result::Unchanged;
            report.effects = isNew ? import.effects : std::nullopt;
            if (report.effects && report.effects->overruled > 0 && import.source <= Source::Pfr) {
                report.note = "earlier imports keep their different values in " +
                              counted(report.effects->overruled, "row") + " (remove them to use this file's)";
            }
        }
        m_report(report);
    }
    m_rows = 0;
    m_due = Clock::now() + longestDelay;
}

} // namespace hashmark
