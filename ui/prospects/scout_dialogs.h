#pragma once

#include "football/scouting.h"
#include "ui/shell/workspace.h"

#include <QPushButton>

/// The dialogs and menus with which the scout adds to his own work.
namespace hashmark {

/// A menu of the watch lists, which puts `who()` on one or takes them off it.
QPushButton* makeWatchButton(Workspace& workspace, std::function<std::vector<Anchor>()> who);

void askForProspect(Workspace& workspace, int draftClass, QWidget* parent);
/// Of one who was added by hand.
void confirmDeletion(Workspace& workspace, const Anchor& who, QWidget* parent);
/// For a new list if `name` is empty.
void askForNames(Workspace& workspace, const QString& name, QWidget* parent,
                 const std::function<void(const QString&)>& onSaved);
void askForSchools(Workspace& workspace, const QString& name, QWidget* parent,
                   const std::function<void(const QString&)>& onSaved);

/// Reads the sheet in the background, and shows who matched whom before anything changes.
void previewSheet(Workspace& workspace, const std::filesystem::path& file, int draftClass, QWidget* parent);

} // namespace hashmark
