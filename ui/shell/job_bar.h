#pragma once

#include "ui/shell/workspace.h"

#include <QStatusBar>

namespace hashmark {

/// Says what is loaded, and shows each running job with its progress and a Cancel button.
class JobBar : public QStatusBar {
public:
    explicit JobBar(Workspace& workspace);

private:
    void addJob(Job* job);
};

} // namespace hashmark
