#pragma once

#include "ui/shell/workspace.h"

namespace hashmark {

/// Asks for the scoring, size and line-up of the user's fantasy league, and keeps them.
void editFantasyLeague(Workspace& workspace, QWidget* parent);

} // namespace hashmark
