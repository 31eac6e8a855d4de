#pragma once

#include "football/records.h"
#include "football/source.h"
#include "football/text.h"
#include "ingest/cell_values.h"
#include "ingest/hints.h"
#include "ingest/table_reader.h"

#include <map>
#include <memory>

namespace hashmark {

/// Rows of title and notes that may stand above the header.
inline constexpr std::size_t maxRowsBeforeHeader = 30;

/// A file's column names, lower case and with underscores for spaces.
class Header {
public:
    /// `above` is the row before, which may name groups of columns.
    Header(const Row& row, std::vector<std::string> above);

    [[nodiscard]] const std::vector<std::string>& names() const { return m_names; }
    [[nodiscard]] const std::vector<std::string>& above() const { return m_above; }

    [[nodiscard]] bool has(std::string_view name) const { return m_columns.contains(name); }
    /// The column of that name. Throws `BadFile` if there are two.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;

private:
    std::vector<std::string> m_names;
    std::vector<std::string> m_above;
    std::multimap<std::string, std::size_t, std::less<>> m_columns;
};

/// What a file's dates have shown so far of whether it puts the day or the month first.
struct DateEvidence {
    DateOrder assumed = DateOrder::Unknown;
    bool monthFirst = false;
    bool dayFirst = false;
    /// The first date that could be read both ways, and its line.
    std::string ambiguous;
    std::size_t ambiguousLine = 0;

    std::string read(std::string_view cell, std::size_t line);
};

/// Turns the rows under one header into records.
class RowParser {
public:
    virtual ~RowParser() = default;
    /// Throws `BadCell`, with the whole cause, for a row to skip.
    virtual void parse(const Row& row) = 0;
    /// The file's own table first.
    virtual std::vector<RecordBatch> takeTables() = 0;
};

template <class... Tables>
std::vector<RecordBatch> batchesOf(Tables... tables) {
    std::vector<RecordBatch> batches;
    (batches.emplace_back(std::move(tables)), ...);
    return batches;
}

/// What a parser knows of its file. It outlives the parser.
struct FileContext {
    Header header;
    DateEvidence& dates;
    const ImportHints& hints;
};

template <class Parser>
std::unique_ptr<RowParser> makeParser(const FileContext& file) {
    return std::make_unique<Parser>(file);
}

/// A kind of table that can be imported.
struct Layout {
    std::string_view name;
    /// Columns that must all be there, and columns that show a header to be some other table's.
    std::vector<std::string_view> required;
    std::vector<std::string_view> excluded;
    std::unique_ptr<RowParser> (*parser)(const FileContext& file) = nullptr;
    Source source = Source::HashmarkTable;
};

/// Spaces separate the names of columns.
template <class Parser>
Layout makeLayout(std::string_view name, Source source, std::string_view required, std::string_view excluded = "") {
    return {name, split(required, " "), split(excluded, " "), makeParser<Parser>, source};
}

} // namespace hashmark
