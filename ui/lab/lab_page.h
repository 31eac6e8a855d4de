#pragma once

#include "ui/lab/lab_tab.h"
#include "ui/shell/navigator.h"
#include "ui/widgets/segmented.h"

namespace hashmark {

/// The Model Lab: settings, tuning, backtests, diagnostics and saved runs, for both models.
class LabPage : public QWidget {
public:
    LabPage(Workspace& workspace, Navigator& navigator);

    void showPlace(const LabPlace& place);

private:
    Segmented* m_chooser;
    std::vector<LabTab*> m_tabs;
};

} // namespace hashmark
