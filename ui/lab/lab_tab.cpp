#include "ui/lab/lab_tab.h"

namespace hashmark {

void LatestJob::start(const QString& title, const Work& work) {
    abandon();
    m_job = m_jobs.start(title, [work, self = QPointer(this)](Job& job) {
        const Deliver deliver = [&](std::function<void()> use) {
            job.deliver([self, from = &job, use = std::move(use)] {
                if (self && self->m_job == from) {
                    use();
                }
            });
        };
        work(deliver, job.task());
    });
    connect(m_job, &Job::ended, this, [this, job = m_job] {
        if (job == m_job) {
            m_job.clear();
            m_changed();
        }
    });
    m_changed();
}

void LatestJob::cancel() {
    if (!m_job.isNull()) {
        m_job->cancel();
    }
}

void LatestJob::abandon() {
    cancel();
    m_job.clear();
}

QComboBox* makeGroupBox(const QString& accessibleName, std::function<void()> onChange) {
    QComboBox* box = makeComboBox(accessibleName, std::move(onChange));
    for (const Group group : projectedGroups) {
        box->addItem(capitalised(qt(info(group).plural)));
    }
    return box;
}

QComboBox* makeHorizonBox(const QString& accessibleName, std::function<void()> onChange) {
    QComboBox* box = makeComboBox(accessibleName, std::move(onChange));
    box->addItems({"One season ahead", "Two seasons ahead", "Three seasons ahead"});
    return box;
}

} // namespace hashmark
