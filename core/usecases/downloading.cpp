#include "usecases/downloading.h"

#include "ingest/bad_input.h"
#include "ingest/import_file.h"
#include "usecases/import_queue.h"

#include <QDate>
#include <QFile>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <set>

namespace hashmark {
namespace {

using FetchedByAddress = std::map<std::string, Fetched>;

std::chrono::year_month_day toDay(QDate date) {
    return std::chrono::year(date.year()) / date.month() / date.day();
}

std::string isoText(std::chrono::year_month_day day) {
    const QDate date(static_cast<int>(day.year()), static_cast<int>(unsigned{day.month()}),
                     static_cast<int>(unsigned{day.day()}));
    return date.toString(Qt::ISODate).toStdString();
}

std::vector<ReleaseFile> filesToCheck(const FetchedByAddress& fetched, const DownloadRequest& request) {
    std::vector<ReleaseFile> files = releaseFiles(request.firstSeason, request.lastSeason, request.isCollege);
    std::erase_if(files, [&](const ReleaseFile& file) {
        const auto last = fetched.find(file.address());
        return last != fetched.end() &&
               !mayHaveChanged(file, toDay(QDate::fromString(QString::fromStdString(last->second.day), Qt::ISODate)),
                               request.today);
    });
    return files;
}

class Downloader {
public:
    Downloader(std::filesystem::path database, const DownloadRequest& request, ImportQueue& queue,
               const FetchedByAddress& fetched)
        : m_database(std::move(database)), m_request(request), m_queue(queue), m_fetched(fetched),
          m_fetcher(request.rules), m_file(m_scratch.filePath("download").toStdString()) {
        if (!m_scratch.isValid()) {
            throw std::runtime_error("there is nowhere to save downloads: " + m_scratch.errorString().toStdString());
        }
    }

    void bring(const ReleaseFile& file, const Task& task) {
        using enum FileReport::Result;
        try {
            if (const std::optional<FileReport::Result> result = fetchAndQueue(file, task)) {
                m_queue.addReport({file.name, *result, result == Ignored ? "it is not published yet" : ""});
            }
        } catch (const EmptyTable&) {
            m_queue.addReport(
                {file.name, m_fetched.contains(file.address()) ? Refused : Ignored, "it has no rows yet"});
        } catch (const BadFile& error) {
            m_queue.addReport(
                {file.name, Refused, std::string("the server sent something else, or damaged it: ") + error.what()});
        } catch (const FetchError& error) {
            m_queue.addReport({file.name, Refused, error.what()});
            constexpr int failuresOfADeadLine = 2;
            m_unreachable = error.isUnreachable ? m_unreachable + 1 : 0;
            if (m_unreachable == failuresOfADeadLine) {
                m_queue.flush();
                throw std::runtime_error(baseOf(file) + " cannot be reached (" + error.what() +
                                         "). What was downloaded is kept: try again to continue");
            }
        }
    }

private:
    [[nodiscard]] std::string baseOf(const ReleaseFile& file) const {
        const std::string& mirror = m_request.baseUrl;
        return mirror.empty() ? std::string(file.baseUrl) : mirror.substr(0, mirror.find_last_not_of('/') + 1);
    }

    [[nodiscard]] std::string urlOf(const ReleaseFile& file, const std::string& name) const {
        return baseOf(file) + "/" + std::string(file.tag) + "/" + name;
    }

    /// When nflverse last updated any file of the tag. Empty if it does not say.
    const std::string& stampOf(const ReleaseFile& file, const Task& task) {
        const auto [entry, isNew] = m_stamps.try_emplace(file.tag);
        QFile json(QString::fromStdString(m_file.string()));
        try {
            if (isNew &&
                Fetcher({1, {}, m_request.rules.stall}).fetch(urlOf(file, "timestamp.json"), "", m_file, task).status ==
                    FetchResult::Status::Saved &&
                json.open(QIODevice::ReadOnly)) {
                const QJsonValue stamp = QJsonDocument::fromJson(json.read(4096))["last_updated"];
                entry->second = (stamp.isArray() ? stamp[0] : stamp).toString().toStdString();
            }
        } catch (const FetchError&) {
            entry->second.clear(); // The files themselves will be asked for, and say what is wrong.
        }
        return entry->second;
    }

    /// Nothing once the file is queued; else what came of it.
    std::optional<FileReport::Result> fetchAndQueue(const ReleaseFile& file, const Task& task) {
        using enum FetchResult::Status;
        const auto known = m_fetched.find(file.address());
        const Fetched last = known != m_fetched.end() ? known->second : Fetched();
        Fetched now{stampOf(file, task.withoutProgress()), last.etag, isoText(m_request.today)};
        FetchResult result{Unchanged};
        if (now.stamp.empty() || now.stamp != last.stamp) {
            result.status = NotFound;
            for (const std::string& name : file.fileNames()) {
                result =
                    result.status == NotFound ? m_fetcher.fetch(urlOf(file, name), last.etag, m_file, task) : result;
            }
            m_unreachable = 0;
        }
        if (result.status == NotFound) {
            // Seasons are asked for from the latest down, so one is missing only below another that exists.
            // The college series do not all reach as far back.
            if (file.season && known == m_fetched.end() &&
                (m_request.isCollege || !m_publishedTags.contains(file.tag))) {
                return FileReport::Result::Ignored;
            }
            throw FetchError("the server answered 404", false);
        }
        if (result.status == Unchanged) {
            m_publishedTags.insert(file.tag);
            Database store(m_database);
            confirmFetched(store, file.address(), now);
            return FileReport::Result::Unchanged;
        }
        ParsedFile parsed = parseFile(m_file, {}, task.withoutProgress());
        if (tableOf(parsed.tables.front()) != file.kind) {
            throw BadFile("it holds " + std::string(tableOf(parsed.tables.front())));
        }
        m_publishedTags.insert(file.tag);
        now.etag = result.etag;
        m_queue.add(file.name, {parsed.source, file.address(), std::move(parsed.tables), parsed.skipped, now});
        return std::nullopt;
    }

    std::filesystem::path m_database;
    const DownloadRequest& m_request;
    ImportQueue& m_queue;
    const FetchedByAddress& m_fetched;
    Fetcher m_fetcher;
    QTemporaryDir m_scratch;
    std::filesystem::path m_file;
    std::map<std::string_view, std::string> m_stamps;
    std::set<std::string_view> m_publishedTags;
    int m_unreachable = 0;
};

} // namespace

std::chrono::year_month_day localToday() {
    return toDay(QDate::currentDate());
}

double downloadMegabytes(const FetchedByAddress& fetched, const DownloadRequest& request) {
    double sum = 0;
    for (const ReleaseFile& file : filesToCheck(fetched, request)) {
        sum += file.megabytes;
    }
    return sum;
}

void download(const std::filesystem::path& database, const DownloadRequest& request, const ReportFile& report,
              const std::function<void()>& playersReady, const Task& task) {
    ImportQueue queue(database, report, task);
    FetchedByAddress fetched;
    if (std::filesystem::exists(database)) {
        Database store(database);
        fetched = listFetched(store);
    }
    Downloader downloader(database, request, queue, fetched);
    const double total = downloadMegabytes(fetched, request);
    double done = 0;
    bool hasTold = !playersReady;
    for (const ReleaseFile& file : filesToCheck(fetched, request)) {
        if (file.kind == GamePlays::table && !std::exchange(hasTold, true)) {
            queue.flush();
            playersReady();
        }
        const Task named = task.reportingTo([&](double fraction, std::string_view) {
            task.report((done + fraction * file.megabytes) / total, "Downloading " + file.name);
        });
        named.report(0, {});
        downloader.bring(file, named);
        done += file.megabytes;
    }
    queue.flush();
}

} // namespace hashmark
