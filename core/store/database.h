#pragma once

#include "numerics/task.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

namespace SQLite {
class Database;
}

namespace hashmark {

/// The SQL that takes a file from each format version to the next, starting from an empty one.
std::span<const std::string_view> migrations();

/// One connection to a Hashmark file, for use by one thread.
///
/// Opening creates the file if there is none, and brings an older format up to date after saving a backup beside it.
/// A newer format, or any other kind of file, is refused without being touched. Every failure names the file.
class Database {
public:
    explicit Database(std::filesystem::path path, std::span<const std::string_view> steps = migrations());
    ~Database();

    [[nodiscard]] const std::filesystem::path& path() const { return m_path; }

    /// Runs `work` on one consistent snapshot.
    void read(const std::function<void(SQLite::Database&)>& work);

    /// Runs `work` in one transaction, after any writers already waiting. If it throws, or `task` is cancelled while
    /// it waits or in the middle of any statement, nothing has changed.
    void write(const std::function<void(SQLite::Database&)>& work, const Task& task = {});

private:
    void open(std::span<const std::string_view> steps);
    void namingTheFile(const std::function<void()>& work, const Task& task = {}) const;

    std::filesystem::path m_path;
    std::unique_ptr<SQLite::Database> m_connection;
};

} // namespace hashmark
