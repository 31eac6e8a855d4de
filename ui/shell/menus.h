#pragma once

#include <QAbstractButton>

namespace hashmark {

class Exporter;
class MainWindow;
class Workspace;

/// Fills the window's menu bar, which holds every shortcut. `pages` are the sidebar's buttons.
void addMenus(MainWindow& window, Workspace& workspace, Exporter& exporter, const QList<QAbstractButton*>& pages);

} // namespace hashmark
