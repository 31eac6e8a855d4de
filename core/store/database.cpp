#include "store/database.h"

#include "store/resolved_tables.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <mutex>
#include <thread>

namespace hashmark {
namespace {

constexpr int applicationId = 0x48534D4B; // "HSMK"
constexpr int busyTimeoutMs = 120'000;
/// Between two tries for the right to write.
constexpr std::chrono::milliseconds pause(10);
constexpr const char* notOurs = "this is not a Hashmark database, so it was left untouched";

/// Threads of this process queue here; other processes wait on SQLite's own lock.
std::timed_mutex writerQueue;

/// Before SQLite's first use. Counting its memory would take a lock for each value that is bound.
[[maybe_unused]] const int memoryIsUncounted = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);

/// The file's format version: zero for an empty file.
std::size_t checkedVersion(SQLite::Database& connection, std::size_t newest) {
    SQLite::Statement header(connection, "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
                                         "FROM pragma_application_id, pragma_user_version");
    header.executeStep();
    const int application = header.getColumn(0);
    const std::size_t version = header.getColumn(1).getUInt();
    const bool blank = application == 0 && version == 0 && header.getColumn(2).getInt() == 0;
    if (!blank && application != applicationId) {
        throw SQLite::Exception(notOurs);
    }
    if (version > newest) {
        throw SQLite::Exception("a newer Hashmark wrote this file (format " + std::to_string(version) +
                                "; this one reads up to " + std::to_string(newest) +
                                "), so it was left untouched. Update Hashmark to open it");
    }
    return version;
}

void saveBackup(SQLite::Database& connection, std::filesystem::path path, std::size_t version) {
    path += ".format-" + std::to_string(version) + ".backup";
    std::filesystem::remove(path);
    SQLite::Statement copy(connection, "VACUUM INTO ?");
    copy.bind(1, path.string());
    copy.exec();
}

/// While it lives, a cancelled task interrupts the connection's statements, and its wait for another program.
class Interrupter {
public:
    Interrupter(sqlite3* connection, Task task) : m_connection(connection), m_task(std::move(task)) {
        constexpr int instructionsBetweenChecks = 50'000;
        const auto isCancelled = [](void* own) { return static_cast<Task*>(own)->isCancelled() ? 1 : 0; };
        const auto waitOn = [](void* own, int waits) {
            std::this_thread::sleep_for(pause);
            return waits * pause.count() < busyTimeoutMs && !static_cast<Task*>(own)->isCancelled() ? 1 : 0;
        };
        sqlite3_progress_handler(connection, instructionsBetweenChecks, isCancelled, &m_task);
        sqlite3_busy_handler(connection, waitOn, &m_task);
    }
    Interrupter(const Interrupter&) = delete;
    Interrupter& operator=(const Interrupter&) = delete;
    ~Interrupter() {
        sqlite3_progress_handler(m_connection, 0, nullptr, nullptr);
        sqlite3_busy_timeout(m_connection, busyTimeoutMs);
    }

private:
    sqlite3* m_connection;
    Task m_task;
};

/// SQLite's own words, and for the faults of a user's machine what they mean and what to do.
std::string explain(const SQLite::Exception& error) {
    const std::string cause = std::string(" (") + error.what() + ")";
    switch (error.getErrorCode()) {
    case SQLITE_NOTADB:
        return notOurs;
    case SQLITE_FULL:
    case SQLITE_IOERR:
        return "the disk is full or failing, so this change was not saved. Earlier ones are safe" + cause;
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        return "Hashmark needs to write to this file and its folder, and may not. Copy it to a folder of your own" +
               cause;
    case SQLITE_CORRUPT:
        return "the file is damaged. Restore a copy of it, or import again into a new one" + cause;
    case SQLITE_BUSY:
        return "another program has been writing to it for two minutes. Try again when that is done";
    default:
        return error.what();
    }
}

} // namespace

Database::Database(std::filesystem::path path, std::span<const std::string_view> steps) : m_path(std::move(path)) {
    namingTheFile([&] { open(steps); });
}

Database::~Database() = default;

void Database::open(std::span<const std::string_view> steps) {
    const std::filesystem::path path = std::filesystem::absolute(m_path);
    if (std::filesystem::exists(path) && std::filesystem::exists(path.string() + "-wal")) {
        // Closing a writable connection would fold the log into a file that may not be ours.
        SQLite::Database readOnly(path.string(), SQLite::OPEN_READONLY, busyTimeoutMs);
        checkedVersion(readOnly, steps.size());
    }
    if (std::filesystem::is_regular_file(path) && std::filesystem::file_size(path) == 1) {
        throw SQLite::Exception(notOurs); // SQLite would take a file of one byte for an empty one.
    }
    std::filesystem::create_directories(path.parent_path());
    const int flags = SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX;
    m_connection = std::make_unique<SQLite::Database>(path.string(), flags, busyTimeoutMs);
    const std::size_t found = checkedVersion(*m_connection, steps.size());
    m_connection->exec("PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8000000");
    // A page that is spilled early is often written twice, and then the whole log is read and summed again.
    m_connection->exec("PRAGMA cache_spill = 2000");
    if (found == steps.size()) {
        return;
    }

    if (found > 0) {
        saveBackup(*m_connection, path, found);
    } else {
        const std::scoped_lock turn(writerQueue);
        m_connection->exec("PRAGMA page_size = 16384; PRAGMA journal_mode = WAL");
    }
    write([&](SQLite::Database& connection) {
        // Another process may have migrated while this one waited for its turn.
        for (const std::string_view step : steps.subspan(checkedVersion(connection, steps.size()))) {
            connection.exec(std::string(step));
        }
        connection.exec("PRAGMA application_id = " + std::to_string(applicationId) +
                        "; PRAGMA user_version = " + std::to_string(steps.size()));
        rebuildResolvedTables(connection, {});
    });
}

void Database::read(const std::function<void(SQLite::Database&)>& work) {
    namingTheFile([&] {
        SQLite::Transaction snapshot(*m_connection);
        work(*m_connection);
        snapshot.commit();
    });
}

void Database::write(const std::function<void(SQLite::Database&)>& work, const Task& task) {
    std::unique_lock turn(writerQueue, std::try_to_lock);
    while (!turn && !turn.try_lock_until(std::chrono::system_clock::now() + pause)) {
        task.throwIfCancelled();
    }
    namingTheFile(
        [&] {
            // Declared first, so that nothing interrupts a rollback.
            std::optional<SQLite::Transaction> transaction;
            {
                const Interrupter interrupter(m_connection->getHandle(), task);
                transaction.emplace(*m_connection, SQLite::TransactionBehavior::IMMEDIATE);
                work(*m_connection);
            }
            transaction->commit();
        },
        task);
}

void Database::namingTheFile(const std::function<void()>& work, const Task& task) const {
    try {
        work();
    } catch (const SQLite::Exception& error) {
        if (error.getErrorCode() == SQLITE_INTERRUPT || error.getErrorCode() == SQLITE_BUSY) {
            task.throwIfCancelled();
        }
        throw std::runtime_error(m_path.string() + ": " + explain(error));
    } catch (const std::filesystem::filesystem_error& error) {
        throw std::runtime_error(m_path.string() + ": " + error.code().message());
    }
}

} // namespace hashmark
