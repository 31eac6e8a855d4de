#include "usecases/importing.h"

#include "football/text.h"
#include "ingest/bad_input.h"
#include "ingest/demo/demo_league.h"
#include "ingest/import_file.h"
#include "numerics/parallel.h"

#include <future>

namespace hashmark {
namespace {

namespace fs = std::filesystem;

struct Candidate {
    fs::path file;
    bool foundInFolder = false;
};

bool looksLikeTable(const fs::path& file) {
    const std::string name = lowerAscii(file.filename().string());
    return !name.starts_with('.') &&
           std::ranges::any_of(std::array{".csv", ".tsv", ".txt", ".gz"},
                               [&](std::string_view ending) { return name.ends_with(ending); });
}

std::vector<Candidate> listCandidates(std::span<const fs::path> paths) {
    std::vector<Candidate> candidates;
    for (const fs::path& path : paths) {
        std::error_code notAFolder;
        std::vector<fs::path> files;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path, notAFolder)) {
            if (!entry.is_directory()) {
                files.push_back(entry.path());
            }
        }
        if (notAFolder) {
            candidates.push_back({path, false});
        } else if (files.empty()) {
            throw std::runtime_error(path.string() + ": the folder is empty");
        }
        std::ranges::sort(files);
        for (fs::path& file : files) {
            candidates.push_back({std::move(file), true});
        }
    }
    return candidates;
}

struct Reading {
    FileReport report;
    std::optional<ParsedFile> parsed;
};

Reading read(const Candidate& candidate, const Task& task) {
    using enum FileReport::Result;
    if (candidate.foundInFolder && !looksLikeTable(candidate.file)) {
        return {{.file = candidate.file, .result = Ignored, .note = "it is not named as a table"}, {}};
    }
    try {
        ParsedFile parsed = parseFile(candidate.file, task);
        FileReport report{candidate.file, Imported, std::string(tableOf(parsed.records)), rowCount(parsed.records),
                          parsed.skipped};
        return {std::move(report), std::move(parsed)};
    } catch (const UnknownLayout& error) {
        return {{.file = candidate.file, .result = candidate.foundInFolder ? Ignored : Refused, .note = error.what()},
                {}};
    } catch (const BadFile& error) {
        return {{.file = candidate.file, .result = Refused, .note = error.what()}, {}};
    }
}

std::string describeDisagreements(const ImportOutcome& outcome) {
    std::vector<std::string> parts;
    if (outcome.overruling > 0) {
        parts.push_back("its values replace those of earlier imports in " + counted(outcome.overruling, "row"));
    }
    if (outcome.overruled > 0) {
        parts.push_back("earlier imports keep their different values in " + counted(outcome.overruled, "row") +
                        " (remove them to use this file's)");
    }
    return join(parts, "; ");
}

bool holdsAny(Database& database, bool fictional) {
    return std::ranges::any_of(listImports(database),
                               [&](const Import& import) { return (import.source == Source::Demo) == fictional; });
}

} // namespace

void importFiles(const fs::path& database, std::span<const fs::path> paths,
                 const std::function<void(const FileReport&)>& report, const Task& task) {
    const std::vector<Candidate> candidates = listCandidates(paths);
    std::optional<Database> store;
    const auto open = [&] {
        if (!store && holdsAny(store.emplace(database), true)) {
            throw std::runtime_error(database.string() +
                                     " holds the demo league. Import real data into another database");
        }
    };
    if (fs::exists(database)) {
        open();
    }

    // The next files are read while this one is stored.
    const std::size_t lookAhead = std::min<std::size_t>(threadCount(), 4);
    std::vector<std::future<Reading>> readings;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        task.report(static_cast<double>(i) / static_cast<double>(candidates.size()),
                    "Importing " + candidates[i].file.filename().string());
        while (readings.size() < std::min(i + lookAhead + 1, candidates.size())) {
            readings.push_back(std::async(lookAhead > 1 ? std::launch::async : std::launch::deferred, read,
                                          candidates[readings.size()], task.withoutProgress()));
        }
        auto [file, parsed] = readings[i].get();
        if (parsed) {
            open();
            const std::string origin = fs::absolute(file.file).lexically_normal().string();
            const ImportOutcome outcome =
                addImport(*store, {parsed->source, origin, std::move(parsed->records), file.skipped}, task);
            file.result = outcome.isNew ? FileReport::Result::Imported : FileReport::Result::Unchanged;
            file.note = describeDisagreements(outcome);
        }
        report(file);
    }
}

Table reportTable(std::span<const FileReport> reports) {
    using enum TableColumn::Type;
    constexpr std::array results{"imported", "unchanged", "ignored", "refused"};
    Table table({{"file", "File"},
                 {"result", "Result"},
                 {"table", "Table"},
                 {"rows", "Rows", Number},
                 {"skipped", "Skipped", Number},
                 {"note", "Note"}});
    for (const FileReport& report : reports) {
        const auto ifRead = [&](std::size_t count) {
            return report.kind.empty() ? std::nullopt : std::optional(count);
        };
        table.add(report.file.filename().string(), results.at(static_cast<std::size_t>(report.result)), report.kind,
                  ifRead(report.rows), ifRead(report.skipped.count), report.note);
    }
    return table;
}

void undoImport(const fs::path& database, std::int64_t id, const Task& task) {
    std::optional<Database> store;
    if (!fs::exists(database) || !removeImport(store.emplace(database), id, task)) {
        throw std::runtime_error(database.string() + " has no import " + std::to_string(id));
    }
}

void createDemo(const fs::path& database, std::uint32_t seed, int scale, const Task& task) {
    Database store(database);
    if (holdsAny(store, false)) {
        throw std::runtime_error(database.string() +
                                 " holds imported data. The demo league needs a database of its own");
    }
    DemoOptions options{seed};
    options.teams *= static_cast<std::size_t>(scale);
    std::vector<NewImport> imports;
    for (DemoLeague league = simulateDemoLeague(options, task.part(0, 0.6)); RecordBatch & records : league.tables) {
        imports.push_back({Source::Demo, "the demo league", std::move(records), {}});
    }
    task.report(0.6, "Saving the demo league");
    replaceImports(store, Source::Demo, imports, task);
}

void ensureDemo(const fs::path& database, const Task& task) {
    if (Database store(database); !holdsAny(store, true)) {
        createDemo(database, DemoOptions().seed, 1, task);
    }
}

} // namespace hashmark
