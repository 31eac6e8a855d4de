#include "jobs/job.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace hashmark {

Job::Job(QString title, Work work, QObject* parent)
    : QThread(parent), m_title(std::move(title)), m_work(std::move(work)),
      m_task(m_stop.get_token(), [this](double fraction, std::string_view step) { report(fraction, step); }) {}

Job::~Job() {
    cancel();
    wait();
}

void Job::deliver(std::function<void()> use) {
    QMetaObject::invokeMethod(this, std::move(use), Qt::QueuedConnection);
}

void Job::report(double fraction, std::string_view step) {
    // Only what would look different, so that a fast loop cannot flood the window.
    const int percent = static_cast<int>(100 * fraction);
    const std::size_t report = std::hash<std::string_view>()(step) + static_cast<std::size_t>(percent);
    if (m_lastReport.exchange(report) != report) {
        deliver([this, percent, text = QString::fromUtf8(QByteArrayView(step))] { emit progressed(percent, text); });
    }
}

void Job::run() {
    try {
        m_work(*this);
    } catch (const Cancelled&) {
        cancel();
    } catch (const std::exception& error) {
        deliver([this, message = QString::fromUtf8(error.what())] { emit failed(message); });
    }
    m_work = {}; // What it captured may be large, and is better freed here than on the owner's thread.
#ifdef __GLIBC__
    malloc_trim(0); // Or the process stays as large as its largest job.
#endif
    deliver([this] { emit ended(); });
}

Jobs::Jobs() { // NOLINT(modernize-use-equals-default): it is empty only without glibc
#ifdef __GLIBC__
    // Left to adapt, these grow until each thread's heap holds on to 64 MB that `malloc_trim` does not reach.
    constexpr int largeBlock = 4 << 20;
    mallopt(M_MMAP_THRESHOLD, largeBlock);
    mallopt(M_TRIM_THRESHOLD, largeBlock);
#endif
}

Jobs::~Jobs() {
    // All are told first, so that they wind down together.
    for (Job* job : std::as_const(m_running)) {
        job->cancel();
    }
    qDeleteAll(m_running);
}

Job* Jobs::start(const QString& title, Job::Work work) {
    auto* job = new Job(title, std::move(work), this);
    m_running.append(job);
    connect(job, &Job::failed, this, &Jobs::failed);
    connect(job, &Job::ended, this, [this, job] {
        m_running.removeOne(job);
        job->deleteLater();
    });
    if (!title.isEmpty()) {
        emit started(job);
    }
    job->start();
    return job;
}

} // namespace hashmark
