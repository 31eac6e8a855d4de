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

    Result loadOrMake(const Task& task, const std::function<Result()>& make) const {
        Result result;
        decode(keptRunPart(m_database, m_key, m_part, [&] { return encode(make()); }, task), result);
        return result;
    }

private:
    std::filesystem::path m_database;
    RunKey m_key;
    std::string m_part;
};

} // namespace hashmark
