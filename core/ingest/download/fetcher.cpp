#include "ingest/download/fetcher.h"

#include "ingest/text_file.h"

#include <QEventLoop>
#include <QFile>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QTimer>

namespace hashmark {
namespace {

using namespace std::chrono_literals;

constexpr auto cancelCheck = 50ms;
constexpr std::chrono::milliseconds longestWait = 60s;

/// Runs the thread's events until `isDone`, and throws as soon as the task is cancelled.
void waitUntil(const std::function<bool()>& isDone, const Task& task) {
    QTimer heartbeat;
    heartbeat.start(cancelCheck);
    for (QEventLoop loop; !isDone(); loop.processEvents(QEventLoop::WaitForMoreEvents)) {
        task.throwIfCancelled();
    }
}

/// Streams the body of a successful reply to a file.
void receive(QNetworkReply& reply, const std::filesystem::path& path, const Task& task) {
    QFile file(QString::fromStdString(path.string()));
    const auto drain = [&] {
        const QByteArray piece = reply.readAll();
        if ((!file.isOpen() && !file.open(QIODevice::WriteOnly)) || file.write(piece) != piece.size() ||
            !file.flush()) {
            throw FetchError("it could not be saved: " + file.errorString().toStdString(), false);
        }
        const qint64 length = reply.header(QNetworkRequest::ContentLengthHeader).toLongLong();
        if (std::cmp_greater(std::max(file.size(), length), TextFile::maxBytes)) {
            throw FetchError("it is larger than the limit of 1 GiB", false);
        }
        task.report(length > 0 ? std::min(static_cast<double>(file.size()) / static_cast<double>(length), 1.0) : 0, {});
    };
    waitUntil(
        [&] {
            if (reply.isOpen() && reply.attribute(QNetworkRequest::HttpStatusCodeAttribute) == 200) {
                drain();
            }
            return reply.isFinished();
        },
        task);
}

} // namespace

Fetcher::Fetcher(FetchRules rules) : m_rules(rules), m_network(std::make_unique<QNetworkAccessManager>()) {
    QNetworkProxyFactory::setUseSystemConfiguration(true);
    m_network->setRedirectPolicy(QNetworkRequest::NoLessSafeRedirectPolicy);
    m_network->setTransferTimeout(static_cast<int>(rules.stall.count()));
}

Fetcher::~Fetcher() = default;

FetchResult Fetcher::fetch(const std::string& url, const std::string& etag, const std::filesystem::path& file,
                           const Task& task) {
    using enum FetchResult::Status;
    QNetworkRequest request(QUrl(QString::fromStdString(url)));
    request.setHeader(QNetworkRequest::UserAgentHeader, "Hashmark");
    // Qt would otherwise unpack the body itself, and a cut-off one could not be told by its length.
    request.setRawHeader("Accept-Encoding", "identity");
    if (!etag.empty()) {
        request.setRawHeader("If-None-Match", QByteArray::fromStdString(etag));
    }
    std::chrono::milliseconds wait = m_rules.firstWait;
    for (int attempt = 1;; ++attempt, wait *= 2) {
        const std::unique_ptr<QNetworkReply> reply(m_network->get(request));
        receive(*reply, file, task);
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (status == 200 && reply->error() == QNetworkReply::NoError) {
            return {Saved, reply->rawHeader("ETag").toStdString()};
        }
        if (status == 404 || (status == 304 && !etag.empty())) {
            return {status == 404 ? NotFound : Unchanged, etag};
        }
        const bool mayPass = status == 0 || status == 200 || status == 408 || status == 429 || status >= 500;
        if (!mayPass || attempt >= m_rules.attempts) {
            const bool stalled = reply->error() == QNetworkReply::OperationCanceledError;
            const std::string trouble = stalled ? "the server stopped sending" : reply->errorString().toStdString();
            throw FetchError(status >= 400 ? "the server answered " + std::to_string(status) : trouble,
                             status == 0 && !stalled);
        }
        const std::chrono::milliseconds asked = std::chrono::seconds(reply->rawHeader("Retry-After").toInt());
        waitUntil(
            [until = std::chrono::steady_clock::now() + std::min(std::max(wait, asked), longestWait)] {
                return std::chrono::steady_clock::now() >= until;
            },
            task);
    }
}

} // namespace hashmark
