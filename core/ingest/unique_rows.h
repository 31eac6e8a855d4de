#pragma once

#include "football/fingerprint.h"
#include "ingest/cell_values.h"

#include <unordered_map>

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
        const auto [seen, isNew] = m_seen.try_emplace(key, value, line);
        return seen->second.first == value ? isNew : throw ConflictingRow(seen->second.second);
    }

private:
    std::unordered_map<std::uint64_t, std::pair<std::uint64_t, std::size_t>> m_seen;
};

/// A file's records, one for each key. The same row twice is harmless; a different one is a bad row.
template <class Record>
class UniqueRows {
public:
    void add(Record record, std::size_t line) {
        const auto [seen, isNew] = m_seen.try_emplace(fingerprintOfKey(record), Seen{m_records.size(), line});
        if (isNew) {
            m_records.push_back(std::move(record));
        } else if (Fingerprint().add(record).value() != Fingerprint().add(m_records[seen->second.index]).value()) {
            throw ConflictingRow(seen->second.line);
        }
    }

    std::vector<Record> take() { return std::move(m_records); }

private:
    struct Seen {
        std::size_t index;
        std::size_t line;
    };

    std::vector<Record> m_records;
    std::unordered_map<std::uint64_t, Seen> m_seen;
};

} // namespace hashmark
