#include "usecases/importing.h"

#include "football/text.h"
#include "ingest/bad_input.h"
#include "ingest/containers/unpack.h"
#include "ingest/demo/demo_league.h"
#include "ingest/import_file.h"
#include "numerics/parallel.h"
#include "store/stored_imports.h"
#include "usecases/import_queue.h"

#include <QTemporaryDir>

#include <future>

namespace hashmark {
namespace {

namespace fs = std::filesystem;
using enum FileReport::Result;

struct Candidate {
    /// What the user knows it as, where it can be read, and the file of his that holds it.
    fs::path name, path, outermost;
    /// One of several in a folder or a container, which need not all be tables.
    bool isAmongOthers = false;
    int containers = 0;
};

bool looksLikeTable(const fs::path& file) {
    const std::string name = lowerAscii(file.filename().string());
    const auto hasEnding = [&](std::string_view ending) { return name.ends_with(ending); };
    return !name.starts_with('.') && !name.starts_with("~$") &&
           std::ranges::any_of(split(".csv .tsv .txt .gz .zip .xlsx .xls .html .htm .json", " "), hasEnding);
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
            candidates.push_back({path, path, path});
        } else if (files.empty()) {
            throw std::runtime_error(path.string() + ": the folder is empty");
        }
        std::ranges::sort(files);
        for (const fs::path& file : files) {
            candidates.push_back({file, file, file, true});
        }
    }
    return candidates;
}

/// A report of failure, a table, or the word that it is a container.
using Reading = std::variant<FileReport, ParsedFile, std::monostate>;

template <class Work>
Reading orReport(const Candidate& candidate, const Work& work) {
    try {
        return work();
    } catch (const UnknownLayout& error) {
        return FileReport{candidate.name, candidate.isAmongOthers ? Ignored : Refused, error.what()};
    } catch (const NeedsHints& error) {
        return FileReport{
            .file = candidate.name, .note = error.what(), .lacking = error.lacking, .retry = candidate.outermost};
    } catch (const BadFile& error) {
        return FileReport{candidate.name, Refused, error.what()};
    }
}

Reading read(const Candidate& candidate, const ImportHints& hints, const Task& task) {
    if (candidate.isAmongOthers && !looksLikeTable(candidate.name)) {
        return FileReport{candidate.name, Ignored, "it is not named as a table"};
    }
    return orReport(candidate, [&] {
        return isContainer(candidate.path) ? Reading(std::monostate()) : parseFile(candidate.path, hints, task);
    });
}

class Importer {
public:
    Importer(ImportQueue& queue, const ImportHints& hints) : m_queue(queue), m_hints(hints) {}

    void run(std::span<const Candidate> candidates, const Task& task) {
        // The next files are read while this one is stored.
        const std::size_t lookAhead = std::min<std::size_t>(threadCount(), 4);
        std::vector<std::future<Reading>> readings;
        const auto count = static_cast<double>(candidates.size());
        for (const Candidate& candidate : candidates) {
            const auto index = static_cast<std::size_t>(&candidate - candidates.data());
            const Task part = task.part(static_cast<double>(index) / count, static_cast<double>(index + 1) / count);
            part.report(0, "Importing " + candidate.name.filename().string());
            while (readings.size() < std::min(index + lookAhead + 1, candidates.size())) {
                readings.push_back(std::async(lookAhead > 1 ? std::launch::async : std::launch::deferred, read,
                                              candidates[readings.size()], m_hints, task.withoutProgress()));
            }
            Reading reading = readings[index].get();
            if (std::holds_alternative<std::monostate>(reading)) {
                reading = orReport(candidate, [&] { return open(candidate, part), Reading(std::monostate()); });
            }
            if (auto* parsed = std::get_if<ParsedFile>(&reading)) {
                m_queue.add(candidate.name, {parsed->source, fs::absolute(candidate.name).lexically_normal().string(),
                                             std::move(parsed->tables), parsed->skipped});
            } else if (auto* report = std::get_if<FileReport>(&reading)) {
                m_queue.addReport(std::move(*report));
            }
        }
    }

private:
    void open(const Candidate& container, const Task& task) {
        // Enough for a workbook in an archive.
        if (container.containers == 2) {
            throw BadFile("it is packed more than the limit of two deep");
        }
        const QTemporaryDir scratch;
        if (!scratch.isValid()) {
            throw BadFile("there is nowhere to unpack it: " + scratch.errorString().toStdString());
        }
        const std::vector<Unpacked> files = unpack(container.path, scratch.path().toStdString(), task);
        std::vector<Candidate> inside;
        for (const Unpacked& file : files) {
            const bool isSheet = files.size() == 1 && !lowerAscii(container.name.string()).ends_with(".zip");
            inside.push_back({isSheet ? container.name : fs::path(container.name.string() + "/" + file.name), file.path,
                              container.outermost, files.size() > 1 || container.isAmongOthers,
                              container.containers + 1});
        }
        run(inside, task);
    }

    ImportQueue& m_queue;
    const ImportHints& m_hints;
};

} // namespace

void importFiles(const fs::path& database, std::span<const fs::path> paths, const ReportFile& report,
                 const ImportHints& hints, const Task& task) {
    const std::vector<Candidate> candidates = listCandidates(paths);
    ImportQueue queue(database, report, task);
    Importer(queue, hints).run(candidates, task);
    queue.flush();
}

Table reportTable(std::span<const FileReport> reports) {
    using enum TableColumn::Type;
    constexpr std::array results{"imported", "unchanged", "ignored", "refused"};
    Table table({{"file", "File"},
                 {"result", "Result"},
                 {"table", "Table"},
                 {"rows", "Rows", Number},
                 {"added", "Added", Number},
                 {"changed", "Changed", Number},
                 {"skipped", "Skipped", Number},
                 {"note", "Note"}});
    for (const FileReport& report : reports) {
        const auto count = [](bool isKnown, std::size_t value) {
            return isKnown ? std::optional(value) : std::nullopt;
        };
        const ImportEffects effects = report.effects.value_or(ImportEffects());
        table.add(report.file.filename().string(), results.at(static_cast<std::size_t>(report.result)), report.kind,
                  count(!report.kind.empty(), report.rows), count(report.effects.has_value(), effects.added),
                  count(report.effects.has_value(), effects.changed), count(!report.kind.empty(), report.skipped.count),
                  report.note);
    }
    return table;
}

void undoImport(const fs::path& database, std::int64_t id, const Task& task) {
    std::optional<Database> store;
    if (!fs::exists(database) || !removeImport(store.emplace(database), id, task)) {
        throw std::runtime_error(database.string() + " has no import " + std::to_string(id));
    }
}

void ImportSwitch::apply(const Task& task) {
    const std::scoped_lock turn(m_turn);
    Database store(m_database);
    if (const bool isWanted = m_isWanted; m_id && !isWanted) {
        m_rows = readImport(store, *m_id);
        undoImport(m_database, *m_id, task);
        m_id.reset();
    } else if (!m_id && isWanted) {
        if (!m_rows) {
            throw std::runtime_error("That import was damaged, so it cannot be put back. Import its file again");
        }
        m_id = addImports(store, {*m_rows}, task).front().import.id;
        m_rows.reset();
    }
}

void createDemo(const fs::path& database, std::uint32_t seed, int scale, const Task& task) {
    Database store(database);
    if (holdsImports(store, false)) {
        throw std::runtime_error(database.string() +
                                 " holds imported data. The demo league needs a database of its own");
    }
    DemoOptions options{seed};
    options.teams *= static_cast<std::size_t>(scale);
    std::vector<NewImport> imports;
    for (DemoLeague league = simulateDemoLeague(options, task.part(0, 0.6)); RecordBatch & records : league.tables) {
        imports.push_back({Source::Demo, "the demo league", {}});
        imports.back().tables.push_back(std::move(records));
    }
    task.report(0.6, "Saving the demo league");
    replaceImports(store, Source::Demo, std::move(imports), task);
}

void ensureDemo(const fs::path& database, const Task& task) {
    if (Database store(database); !holdsImports(store, true)) {
        createDemo(database, DemoOptions().seed, 1, task);
    }
}

} // namespace hashmark
