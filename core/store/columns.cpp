#include "store/columns.h"

#include "football/packed_line.h"

#include <sqlite3.h>

#include <bit>
#include <cstring>

namespace hashmark {
namespace {

// Plays are stored as a byte that holds the size of one, then each as a `StoredPlay` lies in memory. Members added
// since stay at their defaults.
static_assert(std::endian::native == std::endian::little);

} // namespace

Cursor::Cursor(SQLite::Database& connection, const std::string& sql) : m_statement(nullptr, sqlite3_finalize) {
    sqlite3_stmt* statement = nullptr;
    connection.check(sqlite3_prepare_v2(connection.getHandle(), sql.c_str(), -1, &statement, nullptr));
    m_statement.reset(statement);
}

bool Cursor::step() {
    m_parameter = 0;
    m_column = 0;
    const int result = sqlite3_step(m_statement.get());
    if (result != SQLITE_ROW && sqlite3_reset(m_statement.get()) != SQLITE_OK) {
        throw SQLite::Exception(sqlite3_db_handle(m_statement.get()), result);
    }
    return result == SQLITE_ROW;
}

void Cursor::bindNull() {
    sqlite3_bind_null(m_statement.get(), ++m_parameter);
}

void Cursor::bind(const std::string& text) {
    const char* textOrNull = text.empty() ? nullptr : text.data();
    sqlite3_bind_text(m_statement.get(), ++m_parameter, textOrNull, static_cast<int>(text.size()), SQLITE_STATIC);
}

void Cursor::bind(std::int64_t number) {
    sqlite3_bind_int64(m_statement.get(), ++m_parameter, number);
}

void Cursor::bind(float number) {
    sqlite3_bind_double(m_statement.get(), ++m_parameter, number);
}

void Cursor::bind(std::span<const float> line) {
    const PackedLine packed(line);
    sqlite3_bind_blob(m_statement.get(), ++m_parameter, packed.bytes().data(), static_cast<int>(packed.bytes().size()),
                      SQLITE_TRANSIENT);
}

void Cursor::bind(const std::vector<Play>& plays) {
    std::string bytes(1, static_cast<char>(sizeof(StoredPlay)));
    bytes.append(reinterpret_cast<const char*>(toStored(plays).data()), plays.size() * sizeof(StoredPlay));
    sqlite3_bind_blob(m_statement.get(), ++m_parameter, bytes.data(), static_cast<int>(bytes.size()), SQLITE_TRANSIENT);
}

void Cursor::read(std::vector<Play>& plays) {
    const auto* bytes = static_cast<const unsigned char*>(sqlite3_column_blob(m_statement.get(), m_column));
    const auto size = static_cast<std::size_t>(sqlite3_column_bytes(m_statement.get(), m_column++));
    const std::size_t each = size > 0 ? bytes[0] : 0;
    if (each == 0 || each > sizeof(StoredPlay) || (size - 1) % each != 0) {
        throw DamagedRow("a game's plays are damaged");
    }
    plays.resize((size - 1) / each);
    StoredPlay stored = toStored(Play());
    for (std::size_t i = 0; i < plays.size(); ++i) {
        std::memcpy(stored.data(), bytes + 1 + i * each, each);
        plays[i] = fromStored(stored);
    }
}

bool Cursor::skipNull() {
    const bool isNull = sqlite3_column_type(m_statement.get(), m_column) == SQLITE_NULL;
    m_column += isNull ? 1 : 0;
    return isNull;
}

void Cursor::read(std::string& text) {
    if (const auto* bytes = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), m_column))) {
        text.assign(bytes, static_cast<std::size_t>(sqlite3_column_bytes(m_statement.get(), m_column)));
    }
    ++m_column;
}

void Cursor::read(std::int64_t& number) {
    number = sqlite3_column_int64(m_statement.get(), m_column++);
}

void Cursor::read(float& number) {
    number = static_cast<float>(sqlite3_column_double(m_statement.get(), m_column++));
}

void Cursor::read(std::span<float> line) {
    const auto* bytes = static_cast<const unsigned char*>(sqlite3_column_blob(m_statement.get(), m_column));
    const auto size = static_cast<std::size_t>(sqlite3_column_bytes(m_statement.get(), m_column++));
    if (!unpackLine({bytes, size}, line)) {
        throw DamagedRow("a row of statistics is damaged");
    }
}

} // namespace hashmark
