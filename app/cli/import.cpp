#include "command.h"

#include "football/text.h"
#include "usecases/importing.h"

namespace hashmark::cli {
namespace {

void tellProblems(const FileReport& report) {
    const std::string file = report.file.string();
    if (report.result == FileReport::Result::Refused) {
        tell(file + ": refused: " + report.note);
    }
    for (const SkippedRow& row : report.skipped.listed) {
        tell(file + ", line " + std::to_string(row.line) + ": skipped: " + row.cause);
    }
    if (const std::size_t unlisted = report.skipped.count - report.skipped.listed.size(); unlisted > 0) {
        tell(file + ": skipped " + counted(unlisted, "more row"));
    }
}

} // namespace

void defineImport(Command command) {
    const auto paths = command.paths("PATH", "Files or folders");
    command.require("PATH");
    command.onRun([=](const Session& session) {
        std::vector<FileReport> reports;
        const auto hear = [&](const FileReport& report) { tellProblems(reports.emplace_back(report)); };
        importFiles(session.database(), *paths, hear, session.task);
        session.print(reportTable(reports));

        const auto count = [&](FileReport::Result result) {
            return static_cast<std::size_t>(std::ranges::count(reports, result, &FileReport::result));
        };
        if (const std::size_t refused = count(FileReport::Result::Refused); refused > 0) {
            throw std::runtime_error("refused " + counted(refused, "file"));
        }
        if (count(FileReport::Result::Ignored) == reports.size()) {
            throw std::runtime_error("found no table to import");
        }
    });
}

} // namespace hashmark::cli
