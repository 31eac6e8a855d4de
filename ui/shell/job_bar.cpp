#include "ui/shell/job_bar.h"

#include "ui/widgets/controls.h"
#include "usecases/listings.h"

#include <QProgressBar>

namespace hashmark {

JobBar::JobBar(Workspace& workspace) {
    setSizeGripEnabled(false);
    setFixedHeight(30);
    setContentsMargins(12, 0, 8, 0);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLabel* loaded = makeLabel("caption");
    addWidget(loaded);
    connect(&workspace, &Workspace::dataChanged, loaded,
            [loaded, &workspace] { loaded->setText(qt(describeData(*workspace.data()))); });
    connect(&workspace.jobs(), &Jobs::started, this, &JobBar::addJob);
}

void JobBar::addJob(Job* job) {
    QLabel* label = makeLabel("caption", job->title());
    auto* bar = new QProgressBar;
    bar->setAccessibleName(job->title());
    bar->setTextVisible(false);
    bar->setFixedWidth(120);
    bar->setValue(0);
    QPushButton* cancel = makeButton("Cancel", "link", [job, label] {
        job->cancel();
        label->setText("Cancelling");
    });
    QFrame* entry = grouped(row({Stretch(), label, bar, cancel}, 8));
    addPermanentWidget(entry);
    connect(job, &Job::progressed, entry, [=](int percent, const QString& step) {
        bar->setValue(percent);
        if (!job->isCancelled()) {
            label->setText(label->fontMetrics().elidedText(step, Qt::ElideMiddle, 320));
        }
    });
    connect(job, &Job::ended, entry, [entry] {
        entry->hide();
        entry->deleteLater();
    });
}

} // namespace hashmark
