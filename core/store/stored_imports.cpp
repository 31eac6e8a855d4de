#include "store/stored_imports.h"

#include "store/columns.h"

namespace hashmark {
namespace {

template <class Record>
void readBatch(SQLite::Database& connection, const Import& import, std::vector<RecordBatch>& tables) {
    std::vector<Record> rows;
    Cursor cursor(connection, "SELECT " + columnList<Record>() + " FROM source_" + std::string(Record::table) +
                                  " WHERE import_id = ?");
    for (cursor.bind(import.id); cursor.step();) {
        readFields(cursor, rows.emplace_back());
    }
    if (const bool isOwn = Record::table == import.kind; isOwn || !rows.empty()) {
        tables.insert(isOwn ? tables.begin() : tables.end(), std::move(rows));
    }
}

std::optional<NewImport> readIfSound(SQLite::Database& connection, const Import& import) {
    NewImport read{import.source, import.origin, {}, import.skipped};
    try {
        [&]<class... Records>(std::type_identity<std::variant<std::vector<Records>...>>) {
            (readBatch<Records>(connection, import, read.tables), ...);
        }(std::type_identity<RecordBatch>());
    } catch (const DamagedRow&) {
        return std::nullopt;
    }
    return read.fingerprint() == import.fingerprint ? std::optional(std::move(read)) : std::nullopt;
}

} // namespace

std::optional<NewImport> readImport(Database& database, std::int64_t id) {
    std::optional<NewImport> read;
    database.read([&](SQLite::Database& connection) {
        const std::vector<Import> imports = listImports(connection);
        if (const auto import = std::ranges::find(imports, id, &Import::id); import != imports.end()) {
            read = readIfSound(connection, *import);
        }
    });
    if (const std::map<std::string, Fetched> fetched = listFetched(database); read && fetched.contains(read->origin)) {
        read->fetched = fetched.at(read->origin);
    }
    return read;
}

void requireSound(SQLite::Database& connection, const FingerprintsByImport& read) {
    for (const Import& import : listImports(connection)) {
        // A sum may also differ because the import has rows in tables that were not read.
        if (read.contains(import.id) && read.at(import.id) != import.fingerprint && !readIfSound(connection, import)) {
            throw SQLite::Exception("the stored rows of import " + std::to_string(import.id) + " (" + import.origin +
                                    ") are damaged. Remove that import, and bring the file in again");
        }
    }
}

} // namespace hashmark
