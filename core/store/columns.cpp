#include "store/columns.h"

#include <sqlite3.h>

#include <bit>
#include <cstring>

namespace hashmark {
namespace {

// A line is stored as one entry per statistic, in catalogue order, without the missing ones at its end. An entry is a
// byte that holds a small whole number, or one of these marks.
constexpr unsigned char floatMark = 254; // Four bytes of a little-endian IEEE 754 float follow.
constexpr unsigned char missingMark = 255;

// Plays are stored as a byte that holds the size of one, then as they lie in memory. Members added since stay at their
// defaults.
static_assert(std::has_unique_object_representations_v<Play> && std::endian::native == std::endian::little);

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
    constexpr std::size_t mostStatistics = 256;
    std::array<unsigned char, 5 * mostStatistics> bytes; // NOLINT(cppcoreguidelines-pro-type-member-init): filled next
    std::size_t size = 0;
    std::size_t sizeToLastKnown = 0;
    for (const float value : line) {
        if (!isKnown(value)) {
            bytes[size++] = missingMark;
            continue;
        }
        if (value >= 0 && value < floatMark && value == static_cast<float>(static_cast<int>(value))) {
            bytes[size++] = static_cast<unsigned char>(value);
        } else {
            bytes[size++] = floatMark;
            for (unsigned shift = 0; shift < 32; shift += 8) {
                bytes[size++] = static_cast<unsigned char>(std::bit_cast<std::uint32_t>(value) >> shift);
            }
        }
        sizeToLastKnown = size;
    }
    sqlite3_bind_blob(m_statement.get(), ++m_parameter, bytes.data(), static_cast<int>(sizeToLastKnown),
                      SQLITE_TRANSIENT);
}

void Cursor::bind(const std::vector<Play>& plays) {
    std::string bytes(1, static_cast<char>(sizeof(Play)));
    bytes.append(reinterpret_cast<const char*>(plays.data()), plays.size() * sizeof(Play));
    sqlite3_bind_blob(m_statement.get(), ++m_parameter, bytes.data(), static_cast<int>(bytes.size()), SQLITE_TRANSIENT);
}

void Cursor::read(std::vector<Play>& plays) {
    const auto* bytes = static_cast<const unsigned char*>(sqlite3_column_blob(m_statement.get(), m_column));
    const auto size = static_cast<std::size_t>(sqlite3_column_bytes(m_statement.get(), m_column++));
    const std::size_t each = size > 0 ? bytes[0] : 0;
    if (each == 0 || each > sizeof(Play) || (size - 1) % each != 0) {
        throw DamagedRow("a game's plays are damaged");
    }
    plays.resize((size - 1) / each);
    for (std::size_t i = 0; i < plays.size(); ++i) {
        std::memcpy(static_cast<void*>(&plays[i]), bytes + 1 + i * each, each);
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
    for (std::size_t next = 0, stat = 0; next < size; ++stat) {
        const unsigned char mark = bytes[next++];
        if (stat == line.size() || (mark == floatMark && next + 4 > size)) {
            throw DamagedRow("a row of statistics is damaged");
        }
        if (mark == floatMark) {
            std::uint32_t bits = 0;
            for (unsigned shift = 0; shift < 32; shift += 8) {
                bits |= std::uint32_t{bytes[next++]} << shift;
            }
            line[stat] = std::bit_cast<float>(bits);
        } else {
            line[stat] = mark == missingMark ? missing : static_cast<float>(mark);
        }
    }
}

} // namespace hashmark
