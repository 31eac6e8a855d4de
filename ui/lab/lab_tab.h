#pragma once

#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"

namespace hashmark {

/// One piece of work at a time, whose results are dropped once it is replaced or its owner is gone.
class LatestJob : public QObject {
public:
    /// Hands a function to the window's thread.
    using Deliver = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const Deliver&, const Task&)>;

    /// `changed` hears whenever work starts or ends.
    LatestJob(Jobs& jobs, std::function<void()> changed) : m_jobs(jobs), m_changed(std::move(changed)) {}

    void start(const QString& title, const Work& work);
    /// What it has delivered stays.
    void cancel();
    /// Nothing more of it arrives.
    void abandon();
    [[nodiscard]] bool isRunning() const { return m_job != nullptr; }

private:
    Jobs& m_jobs;
    std::function<void()> m_changed;
    QPointer<Job> m_job;
};

/// A part of the Model Lab.
class LabTab : public QWidget {
public:
    /// Called when it comes into view, and when the data changes while it is.
    virtual void refresh() = 0;
};

/// The twelve positions by name; the index is the group.
QComboBox* makeGroupBox(const QString& accessibleName, std::function<void()> onChange);
/// The seasons ahead; the index is one less.
QComboBox* makeHorizonBox(const QString& accessibleName, std::function<void()> onChange);

} // namespace hashmark
