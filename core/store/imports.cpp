#include "store/imports.h"

#include "football/fingerprint.h"
#include "store/columns.h"
#include "store/plays.h"
#include "store/resolved_tables.h"

#include <SQLiteCpp/VariadicBind.h>

namespace hashmark {
namespace {

std::string nameOf(Source source) {
    return std::string(sourceNames.at(static_cast<std::size_t>(source)));
}

Source sourceNamed(std::string_view name) {
    const auto* found = std::ranges::find(sourceNames, name);
    if (found == sourceNames.end()) {
        throw SQLite::Exception("an import has the unknown source '" + std::string(name) + "'");
    }
    return static_cast<Source>(found - sourceNames.begin());
}

template <class Record>
ImportOutcome insert(SQLite::Database& connection, const NewImport& import, const std::vector<Record>& rows) {
    const std::string kind(Record::table);
    const auto fingerprint = static_cast<std::int64_t>(fingerprintOfRows(rows));
    SQLite::Statement earlier(connection, "SELECT id FROM imports WHERE source = ? AND kind = ? AND fingerprint = ?");
    SQLite::bind(earlier, nameOf(import.source), kind, fingerprint);
    if (earlier.executeStep()) {
        return {earlier.getColumn(0).getInt64(), false};
    }

    SQLite::Statement header(
        connection, "INSERT INTO imports (source, origin, kind, fingerprint, rows, skipped) VALUES (?, ?, ?, ?, ?, ?)");
    SQLite::bind(header, nameOf(import.source), import.origin, kind, fingerprint,
                 static_cast<std::int64_t>(rowCount(import.records)), static_cast<std::int64_t>(import.skipped.count));
    header.exec();
    const std::int64_t id = connection.getLastInsertRowid();

    Cursor skip(connection, "INSERT INTO skipped_rows VALUES (?, ?, ?)");
    for (const SkippedRow& row : import.skipped.listed) {
        skip.bind(id);
        skip.bind(row.line);
        skip.bind(row.cause);
        skip.step();
    }
    insertRows(connection, "source_" + kind, rows, id);
    return {id, true};
}

ImportOutcome insert(SQLite::Database& connection, const NewImport& import) {
    return std::visit([&](const auto& rows) { return insert(connection, import, rows); }, import.records);
}

} // namespace

ImportOutcome addImport(Database& database, const NewImport& import, const Task& task) {
    ImportOutcome outcome;
    database.write([&](SQLite::Database& connection) {
        outcome = insert(connection, import);
        if (!outcome.isNew) {
            return;
        }
        if (tableOf(import.records) == GamePlays::table) {
            task.throwIfCancelled();
            resolvePlays(connection);
            return;
        }
        for (const Disagreement& disagreement : rebuildResolvedTables(connection, task)) {
            outcome.overruling += disagreement.winningImport == outcome.id ? 1 : 0;
            outcome.overruled += disagreement.losingImport == outcome.id ? 1 : 0;
        }
    });
    return outcome;
}

void replaceImports(Database& database, Source source, std::span<const NewImport> imports, const Task& task) {
    database.write([&](SQLite::Database& connection) {
        SQLite::Statement remove(connection, "DELETE FROM imports WHERE source = ?");
        remove.bind(1, nameOf(source));
        remove.exec();
        for (const NewImport& import : imports) {
            task.throwIfCancelled();
            insert(connection, import);
        }
        rebuildResolvedTables(connection, task);
    });
}

bool removeImport(Database& database, std::int64_t id, const Task& task) {
    bool existed = false;
    database.write([&](SQLite::Database& connection) {
        SQLite::Statement remove(connection, "DELETE FROM imports WHERE id = ?");
        remove.bind(1, id);
        existed = remove.exec() > 0;
        if (existed) {
            rebuildResolvedTables(connection, task);
        }
    });
    return existed;
}

std::vector<Import> listImports(Database& database) {
    std::vector<Import> imports;
    database.read([&](SQLite::Database& connection) { imports = listImports(connection); });
    return imports;
}

std::vector<Import> listImports(SQLite::Database& connection) {
    std::vector<Import> imports;
    Cursor row(connection, "SELECT id, source, origin, kind, imported_at, rows, skipped FROM imports ORDER BY id");
    Cursor skip(connection, "SELECT line, cause FROM skipped_rows WHERE import_id = ? ORDER BY line");
    while (row.step()) {
        Import& import = imports.emplace_back();
        std::string source;
        row.read(import.id);
        row.read(source);
        import.source = sourceNamed(source);
        row.read(import.origin);
        row.read(import.kind);
        row.read(import.importedAt);
        row.read(import.rows);
        row.read(import.skipped.count);
        skip.bind(import.id);
        while (skip.step()) {
            SkippedRow& skipped = import.skipped.listed.emplace_back();
            skip.read(skipped.line);
            skip.read(skipped.cause);
        }
    }
    return imports;
}

} // namespace hashmark
