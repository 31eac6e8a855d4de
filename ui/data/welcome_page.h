#pragma once

#include "ui/shell/workspace.h"

#include <QWidget>

namespace hashmark {

/// What the window shows while it has no players: how to get some.
class WelcomePage : public QWidget {
public:
    explicit WelcomePage(Workspace& workspace);
};

} // namespace hashmark
