#pragma once

#include "football/line.h"
#include "football/plays.h"
#include "football/text.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <optional>

struct sqlite3_stmt;

/// Moves records in and out of SQL by walking their `fields`. Private to the store.
namespace hashmark {

/// Bytes that no release would have written.
struct DamagedRow : SQLite::Exception {
    using Exception::Exception;
};

/// A prepared statement whose parameters are bound, and whose columns are read, from left to right.
///
/// It calls SQLite directly: SQLiteCpp's `Column` copies a shared pointer for every cell, which doubles the time that
/// it takes to load a league.
class Cursor {
public:
    Cursor(SQLite::Database& connection, const std::string& sql);

    /// Runs the statement to its next row. False at the end, after which it can be bound and run again.
    bool step();

    /// Text must stay in place until the next `step`.
    void bind(const std::string& text);
    void bind(const TextList& texts) { bind(texts.joined); }
    void bind(const std::vector<Play>& plays);
    void bind(std::int64_t number);
    void bind(float number);
    void bind(std::span<const float> line);
    void bind(const AnyLine auto& line) { bind(line.values()); }
    template <class T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    void bind(T number) {
        bind(static_cast<std::int64_t>(number));
    }
    template <class T>
    void bind(const std::optional<T>& value) {
        value ? bind(*value) : bindNull();
    }

    void read(std::string& text);
    void read(TextList& texts) { read(texts.joined); }
    void read(std::vector<Play>& plays);
    void read(std::int64_t& number);
    void read(float& number);
    void read(std::span<float> line);
    void read(AnyLine auto& line) { read(line.values()); }
    template <class T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    void read(T& number) {
        std::int64_t wide = 0;
        read(wide);
        number = static_cast<T>(wide);
    }
    template <class T>
    void read(std::optional<T>& value) {
        if (!skipNull()) {
            read(value.emplace());
        }
    }

private:
    void bindNull();
    bool skipNull();

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_statement;
    int m_parameter = 0;
    int m_column = 0;
};

template <class Record>
std::string columnList() {
    std::string names;
    Record::fields([&](std::string_view name, auto, const auto&) { names.append(names.empty() ? "" : ", ") += name; });
    return names;
}

/// Appends `rows` to `table`. An `importId` fills the table's `import_id` column.
template <class Record>
void insertRows(SQLite::Database& connection, const std::string& table, const std::vector<Record>& rows,
                std::optional<std::int64_t> importId = {}) {
    std::string values = importId ? std::to_string(*importId) : "";
    Record::fields([&](auto&&...) { values += values.empty() ? "?" : ", ?"; });
    // Starting a statement costs as much as a short row.
    constexpr std::size_t batch = 32;
    std::span<const Record> left = rows;
    for (const std::size_t count : {batch, std::size_t{1}}) {
        if (left.size() < count) {
            continue;
        }
        // The transaction is undone as a whole, and FAIL spares SQLite a journal for each statement.
        Cursor insert(connection, "INSERT OR FAIL INTO " + table + " (" + (importId ? "import_id, " : "") +
                                      columnList<Record>() + ") VALUES (" + join(std::vector(count, values), "), (") +
                                      ")");
        for (; left.size() >= count; left = left.subspan(count)) {
            for (const Record& row : left.first(count)) {
                Record::fields([&](std::string_view, auto member, const auto&) { insert.bind(row.*member); });
            }
            insert.step();
        }
    }
}

template <class Record>
void readFields(Cursor& cursor, Record& row) {
    Record::fields([&](std::string_view, auto member, const auto&) { cursor.read(row.*member); });
}

/// An upper bound on the rows of a table, found without counting them. The size of the file caps it, in case of damage.
inline std::size_t rowBound(SQLite::Database& connection, const std::string& table) {
    const std::string sql = "SELECT max(0, min((SELECT max(rowid) FROM " + table + ") - (SELECT min(rowid) FROM " +
                            table + ") + 1, page_count * page_size / 16)) FROM pragma_page_count, pragma_page_size";
    return static_cast<std::size_t>(connection.execAndGet(sql).getInt64());
}

} // namespace hashmark
