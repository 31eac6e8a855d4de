#pragma once

#include "football/fingerprint.h"

#include <vector>

namespace hashmark {

/// Finds things by any of their ids or names. It keeps only the keys' fingerprints, in a fifth of a hash table's space.
template <class T>
class KeyIndex {
public:
    void add(std::string_view key, const T& item) { m_entries.push_back({Fingerprint().add(key).value(), &item}); }

    /// Call it after the last `add`.
    void finish() {
        std::ranges::stable_sort(m_entries, {}, &Entry::key);
        m_entries.erase(std::ranges::unique(m_entries).begin(), m_entries.end());
        m_entries.shrink_to_fit();
    }

    /// In the order in which they were added.
    [[nodiscard]] std::vector<const T*> find(std::string_view key) const {
        std::vector<const T*> found;
        for (const Entry& entry :
             std::ranges::equal_range(m_entries, Fingerprint().add(key).value(), {}, &Entry::key)) {
            found.push_back(entry.item);
        }
        return found;
    }

private:
    struct Entry {
        std::uint64_t key;
        const T* item;

        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> m_entries;
};

} // namespace hashmark
