#pragma once

#include "football/fingerprint.h"
#include "ingest/cell_values.h"
#include "numerics/large_vector.h"

#include <QHash>

namespace hashmark {

struct ConflictingRow : BadCell {
    explicit ConflictingRow(std::size_t earlierLine)
        : BadCell("it repeats line " + std::to_string(earlierLine) + " with other values") {}
};

template <class Record>
std::uint64_t fingerprintOfKey(const Record& record) {
    Fingerprint key;
    std::apply([&](const auto&... parts) { (key.add(parts), ...); }, record.key());
    return key.value();
}

/// What a file has said under each key, where rows are parts of a record.
class Statements {
public:
    /// False for a repeat. Throws `ConflictingRow` for one with another value.
    bool add(std::uint64_t key, std::uint64_t value, std::size_t line) {
        auto& [firstValue, firstLine] = m_seen[key];
        if (firstLine == 0) {
            firstValue = value, firstLine = line;
            return true;
        }
        return firstValue == value ? false : throw ConflictingRow(firstLine);
    }

private:
    QHash<quint64, std::pair<std::uint64_t, std::size_t>> m_seen;
};

/// A file's records, one for each key. The same row twice is harmless; a different one is a bad row.
template <class Record>
class UniqueRows {
public:
    void add(Record&& record, std::size_t line) {
        Seen& seen = m_seen[fingerprintOfKey(record)];
        if (seen.line == 0) {
            seen = {m_records.size(), line};
            if (m_records.size() == m_records.capacity()) {
                // Room that is never written costs nothing, and each move of a long table does.
                reserveRows(m_records, m_records.size() == manyRows ? 32 * manyRows : 2 * m_records.size());
            }
            m_records.push_back(std::move(record));
        } else if (Fingerprint().add(record).value() != Fingerprint().add(m_records[seen.index]).value()) {
            throw ConflictingRow(seen.line);
        }
    }

    std::vector<Record> take() {
        if (m_records.size() < m_records.capacity() / 4) {
            m_records.shrink_to_fit();
        }
        return std::move(m_records);
    }

private:
    static constexpr std::size_t manyRows = 4096;

    struct Seen {
        std::size_t index = 0;
        /// Lines count from 1.
        std::size_t line = 0;
    };

    std::vector<Record> m_records;
    QHash<quint64, Seen> m_seen;
};

} // namespace hashmark
