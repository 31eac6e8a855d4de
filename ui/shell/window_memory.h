#pragma once

#include <QStringList>

#include <filesystem>

namespace hashmark {

class MainWindow;
class Workspace;

/// Gives the window the size and place that it last had, and its last page if that was of `database`; otherwise it
/// starts on Explore. Both are remembered again when it closes.
void restoreWindow(MainWindow& window, Workspace& workspace, const std::filesystem::path& database);

/// The latest first.
QStringList recentDatabases();
void addRecentDatabase(const std::filesystem::path& database);

} // namespace hashmark
