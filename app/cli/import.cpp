#include "command.h"

#include "football/text.h"
#include "usecases/importing.h"

namespace hashmark::cli {
namespace {

void tellProblems(const FileReport& report) {
    const std::string file = report.file.string();
    if (report.result == FileReport::Result::Refused) {
        const auto [season, team, player, school] = report.lacking;
        tell(file + ": refused: " + report.note + (report.lacking.any() ? ". Add" : "") +
             (season ? " --season YEAR" : "") + (team ? " --team CODE" : "") + (player ? " --player NAME" : "") +
             (school ? " --school NAME" : ""));
    }
    for (const SkippedRow& row : report.skipped.listed) {
        tell(file + ", line " + std::to_string(row.line) + ": skipped: " + row.cause);
    }
    if (const std::size_t unlisted = report.skipped.count - report.skipped.listed.size(); unlisted > 0) {
        tell(file + ": skipped " + counted(unlisted, "more row"));
    }
}

} // namespace

void reportFiles(const Session& session, const std::function<void(const ReportFile&)>& work) {
    std::vector<FileReport> reports;
    work([&](const FileReport& report) { tellProblems(reports.emplace_back(report)); });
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
}

void defineImport(Command command) {
    const auto paths = command.words("PATH", "Files or folders");
    command.require("PATH");
    const auto season = command.season("--season", "For a file that does not say its season");
    const auto team = command.text("--team", "For a file that does not say its team");
    const auto player = command.text("--player", "For a file that does not say its player: his name or id");
    const auto school = command.text("--school", "For a college file that does not say its school");
    command.onRun([=](const Session& session) {
        if (*team && !teamFromText(**team, season->value_or(0))) {
            throw UsageError("--team must be a code, such as KC, or a team's full name");
        }
        const ImportHints hints{*season, team->value_or(""), player->value_or(""), school->value_or("")};
        reportFiles(session, [&](const ReportFile& report) {
            importFiles(session.database(), std::vector<std::filesystem::path>(paths->begin(), paths->end()), report,
                        hints, session.task);
        });
    });
}

} // namespace hashmark::cli
