#include "ingest/import_file.h"

#include "football/text.h"
#include "ingest/bad_input.h"
#include "ingest/college/columns.h"
#include "ingest/hashmark_layouts.h"
#include "ingest/nflverse_layouts.h"
#include "ingest/pfr_layout.h"
#include "ingest/plays_layout.h"

namespace hashmark {
namespace {

/// A header belongs to the first that it satisfies.
std::vector<Layout> allLayouts() {
    std::vector<Layout> layouts;
    for (const auto family :
         {playsLayouts, collegeBoxLayouts, collegeSeasonLayouts, collegeGameLayouts, collegeListLayouts,
          nflverseListLayouts, nflverseStatLayouts, pfrLayouts, hashmarkLayouts}) {
        std::ranges::move(family(), std::back_inserter(layouts));
    }
    return layouts;
}

/// Looks for a header among a file's first rows, and remembers the nearest miss.
class HeaderSearch {
public:
    const Layout* match(const Header& header) {
        for (const Layout& layout : m_layouts) {
            if (std::ranges::any_of(layout.excluded, [&](std::string_view name) { return header.has(name); })) {
                continue;
            }
            std::vector<std::string> lacking;
            for (const std::string_view name : layout.required) {
                if (!header.has(name)) {
                    lacking.emplace_back(name);
                }
            }
            if (lacking.empty()) {
                return &layout;
            }
            if (const std::size_t found = layout.required.size() - lacking.size();
                found > 1 && 100 * found / layout.required.size() + found > m_nearness) {
                m_nearness = 100 * found / layout.required.size() + found;
                m_nearestMiss = ". The nearest is " + std::string(layout.name) + ", which also needs the column" +
                                (lacking.size() > 1 ? "s " : " ") + joinAsProse(lacking);
            }
        }
        if (++m_rowsTried > maxRowsBeforeHeader) {
            giveUp();
        }
        return nullptr;
    }

    [[noreturn]] void giveUp() const {
        if (m_rowsTried == 0) {
            throw BadFile("the file is empty");
        }
        throw UnknownLayout("its header matches no table that Hashmark reads" + m_nearestMiss);
    }

private:
    std::vector<Layout> m_layouts = allLayouts();
    std::size_t m_rowsTried = 0;
    std::size_t m_nearness = 0;
    std::string m_nearestMiss;
};

/// The rows under a header.
class Body {
public:
    Body(const Row& header, std::unique_ptr<RowParser> parser, Source source)
        : m_header(header.cells.begin(), header.cells.end()), m_parser(std::move(parser)), m_source(source) {
        while (m_header.back().empty()) {
            m_header.pop_back();
        }
    }

    void add(const Row& row) {
        if (++m_rows > maxRowsPerFile) {
            throw BadFile("it has more than the limit of " + counted(maxRowsPerFile, "row"));
        }
        const std::size_t width = m_header.size();
        const bool isShort = row.cells.size() < width;
        if (isShort || !std::ranges::all_of(row.cells.subspan(width), &std::string_view::empty)) {
            const std::string cause =
                "it has " + counted(row.cells.size(), "cell") + " where the header has " + std::to_string(width);
            if (isShort && !row.terminated) {
                throw BadFile("the file is truncated in line " + std::to_string(row.line) + ": " + cause);
            }
            m_skipped.add(row.line, cause);
        } else if (!std::ranges::equal(row.cells.first(width), m_header)) {
            try {
                m_parser->parse(row);
            } catch (const BadCell& error) {
                m_skipped.add(row.line, error.what());
            }
        }
    }

    ParsedFile finish() {
        ParsedFile file{m_parser->takeTables(), std::move(m_skipped), m_source};
        if (rowCount(file.tables.front()) == 0) {
            if (file.skipped.listed.empty()) {
                throw EmptyTable();
            }
            const SkippedRow& first = file.skipped.listed.front();
            throw BadFile("none of its rows can be used. In line " + std::to_string(first.line) + ", " + first.cause);
        }
        return file;
    }

private:
    std::vector<std::string> m_header;
    std::unique_ptr<RowParser> m_parser;
    Source m_source;
    std::size_t m_rows = 0;
    SkippedRows m_skipped;
};

ParsedFile parseOnce(const std::filesystem::path& path, DateEvidence& dates, const ImportHints& hints,
                     const Task& task) {
    HeaderSearch search;
    std::vector<std::string> above;
    std::optional<FileContext> file;
    std::optional<Body> body;
    const auto handle = [&](const Row& row) {
        if (body) {
            body->add(row);
        } else if (const Header header(row, above); const Layout* layout = search.match(header)) {
            body.emplace(row, layout->parser(file.emplace(FileContext{header, dates, hints})), layout->source);
        } else {
            above = header.names();
        }
    };
    readTable(path, handle, task);
    if (!body) {
        search.giveUp();
    }
    return body->finish();
}

} // namespace

ParsedFile parseFile(const std::filesystem::path& path, const ImportHints& hints, const Task& task) {
    DateEvidence dates;
    ParsedFile file = parseOnce(path, dates, hints, task);
    if (dates.ambiguous.empty() || (dates.monthFirst && !dates.dayFirst)) {
        return file;
    }
    if (dates.monthFirst == dates.dayFirst) {
        throw BadFile("the date '" + dates.ambiguous + "' in line " + std::to_string(dates.ambiguousLine) +
                      " could have the day or the month first; write dates as YYYY-MM-DD");
    }
    dates.assumed = DateOrder::DayFirst;
    return parseOnce(path, dates, hints, task);
}

} // namespace hashmark
