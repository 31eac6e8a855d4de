#include "jobs/job.h"
#include "tests/support/testing.h"

#include <QSignalSpy>

namespace hashmark {

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void deliversInOrderOnTheOwnersThread() {
        Jobs jobs;
        QStringList heard;
        const Job* job = jobs.start("Work", [&](Job& self) {
            self.task().report(0.5, "half");
            self.task().report(0.501, "half");
            self.deliver([&] { heard << (QThread::currentThread() == thread() ? "result" : "wrong thread"); });
            throw std::runtime_error("broke");
        });
        connect(job, &Job::progressed, this,
                [&](int percent, const QString& step) { heard << QString::number(percent) + step; });
        connect(job, &Job::failed, this, [&](const QString& message) { heard << message; });
        connect(job, &Job::ended, this, [&] { heard << "ended"; });
        QTRY_VERIFY(!jobs.isBusy());
        QCOMPARE(heard, (QStringList{"50half", "result", "broke", "ended"}));
    }

    void cancellingIsNoFailureAndClosingCancels() {
        std::atomic<int> stopped = 0;
        const auto endless = [&](Job& self) {
            const QScopeGuard count([&] { ++stopped; });
            while (true) {
                self.task().throwIfCancelled();
                QThread::msleep(1);
            }
        };
        {
            Jobs jobs;
            const QSignalSpy failures(&jobs, &Jobs::failed);
            jobs.start("First", endless)->cancel();
            QTRY_VERIFY(!jobs.isBusy());
            QCOMPARE(failures.size(), 0);
            jobs.start("Second", endless);
        }
        QCOMPARE(stopped, 2);
    }
};

HASHMARK_TEST(JobTest)

} // namespace hashmark

#include "job_test.moc"
