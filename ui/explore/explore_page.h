#pragma once

#include "ui/shell/navigator.h"
#include "ui/shell/workspace.h"

#include <QWidget>

namespace hashmark {

class ExploreView;

/// The first screen: next season's leaders, breakouts and declines, how a position ages, and a team's roster.
class ExplorePage : public QWidget {
public:
    ExplorePage(Workspace& workspace, Navigator& navigator);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Workspace& m_workspace;
    Navigator& m_navigator;
    /// Made when the page is first shown, so that the window opens sooner.
    ExploreView* m_view = nullptr;
};

} // namespace hashmark
