#pragma once

#include "numerics/task.h"

#include <QThread>

#include <atomic>

namespace hashmark {

/// A thread that runs one plain function. Its signals arrive on the thread that owns it.
class Job : public QThread {
    Q_OBJECT

public:
    using Work = std::function<void(Job&)>;

    Job(QString title, Work work, QObject* parent);
    /// Cancels the work, and waits for it.
    ~Job() override;

    [[nodiscard]] const QString& title() const { return m_title; }
    /// For the work, to hear "stop" and to report progress.
    [[nodiscard]] const Task& task() const { return m_task; }
    void cancel() { m_stop.request_stop(); }
    [[nodiscard]] bool isCancelled() const { return m_stop.stop_requested(); }

    /// For the work: runs `use` on the owner's thread, in order, and before `ended`.
    void deliver(std::function<void()> use);

signals:
    void progressed(int percent, const QString& step);
    void failed(const QString& message);
    /// Last of all, however the work ended.
    void ended();

protected:
    void run() override;

private:
    void report(double fraction, std::string_view step);

    QString m_title;
    Work m_work;
    std::stop_source m_stop;
    Task m_task;
    std::atomic<std::size_t> m_lastReport = 0;
};

/// Owns the jobs that are running.
class Jobs : public QObject {
    Q_OBJECT

public:
    Jobs();
    ~Jobs() override;

    /// The job deletes itself once it has ended. One without a title is too brief to show.
    Job* start(const QString& title, Job::Work work);
    [[nodiscard]] bool isBusy() const { return !m_running.isEmpty(); }

signals:
    void started(hashmark::Job* job);
    void failed(const QString& message);

private:
    QList<Job*> m_running;
};

} // namespace hashmark
