#pragma once

#include "ui/shell/navigator.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/segmented.h"

#include <QStackedWidget>

namespace hashmark {

/// The board, the watch lists and the conferences; or, without college data, how to get some.
class ProspectsPage : public QWidget {
public:
    ProspectsPage(Workspace& workspace, Navigator& navigator);

    void showPlace(const ProspectsPlace& place);

private:
    Workspace& m_workspace;
    Segmented* m_tab;
    /// In the order of the tabs, and last the one for no data.
    QStackedWidget* m_tabs = new QStackedWidget;
};

} // namespace hashmark
