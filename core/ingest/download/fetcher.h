#pragma once

#include "numerics/task.h"

#include <chrono>
#include <filesystem>
#include <memory>

class QNetworkAccessManager;

namespace hashmark {

struct FetchRules {
    int attempts = 4;
    /// Doubled after each failure.
    std::chrono::milliseconds firstWait{1000};
    /// How long a transfer may make no progress.
    std::chrono::milliseconds stall{20'000};
};

/// The file could not be had, after every attempt that was worth making.
struct FetchError : std::runtime_error {
    FetchError(const std::string& cause, bool isUnreachable)
        : std::runtime_error(cause), isUnreachable(isUnreachable) {}

    /// The server never answered, so other files will fare no better.
    bool isUnreachable;
};

struct FetchResult {
    enum class Status : std::uint8_t { Saved, Unchanged, NotFound };

    Status status = Status::NotFound;
    std::string etag = {};
};

/// Downloads over HTTP or HTTPS on the calling thread, through the system's proxy and following redirects. It needs a
/// QCoreApplication.
class Fetcher {
public:
    explicit Fetcher(FetchRules rules);
    ~Fetcher();

    /// Saves to `file` unless the server still has the version `etag`. Retries what may pass: a timeout, a broken
    /// connection or cut-off body, and the statuses 408, 429 and 5xx.
    FetchResult fetch(const std::string& url, const std::string& etag, const std::filesystem::path& file,
                      const Task& task);

private:
    FetchRules m_rules;
    std::unique_ptr<QNetworkAccessManager> m_network;
};

} // namespace hashmark
