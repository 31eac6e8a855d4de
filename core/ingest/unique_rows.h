#pragma once

#include "football/fingerprint.h"
#include "ingest/cell_values.h"

#include <unordered_map>

namespace hashmark {

/// A file's records, one for each key. The same row twice is harmless; a different one is a bad row.
template <class Record>
class UniqueRows {
public:
    void add(Record record, std::size_t line) {
        Fingerprint key;
        std::apply([&](const auto&... parts) { (key.add(parts), ...); }, record.key());
        const auto [seen, isNew] = m_seen.try_emplace(key.value(), Seen{m_records.size(), line});
        if (isNew) {
            m_records.push_back(std::move(record));
        } else if (Fingerprint().add(record).value() != Fingerprint().add(m_records[seen->second.index]).value()) {
            throw BadCell("it repeats line " + std::to_string(seen->second.line) + " with other values");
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
