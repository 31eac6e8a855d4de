#pragma once

#include "store/runs.h"
#include "turnover/codec.h"
#include "usecases/algorithm_version.h"

namespace hashmark {

/// One stored result of the turnover models.
template <class Result>
class Shelved {
public:
    /// The key's algorithm is filled in here.
    Shelved(std::filesystem::path database, RunKey key, std::string part)
        : m_database(std::move(database)), m_key(std::move(key)), m_part(std::move(part)) {
        m_key.algorithm = algorithmVersion();
    }

    [[nodiscard]] std::optional<Result> load() const {
        Database database(m_database);
        std::optional<Result> result;
        if (std::optional<std::string> bytes = loadRunPart(database, m_key, m_part)) {
            decode(std::move(*bytes), result.emplace());
        }
        return result;
    }

    Result loadOrMake(const std::function<Result()>& make) const {
        if (std::optional<Result> stored = load()) {
            return std::move(*stored);
        }
        Result made = make();
        Database database(m_database);
        saveRunParts(database, m_key, std::array{RunPart{m_part, encode(made)}});
        return made;
    }

private:
    std::filesystem::path m_database;
    RunKey m_key;
    std::string m_part;
};

} // namespace hashmark
