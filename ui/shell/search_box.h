#pragma once

#include "ui/shell/navigator.h"
#include "ui/shell/workspace.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

namespace hashmark {

/// Finds any player or team as the user types.
class SearchBox : public QLineEdit {
public:
    SearchBox(Workspace& workspace, Navigator& navigator);

private:
    void suggest();
    void choose(int row);

    Workspace& m_workspace;
    Navigator& m_navigator;
    std::map<TeamCode, std::string> m_teams;
    std::vector<Place> m_places;
    QStringListModel m_suggestions;
    QCompleter m_completer;
};

} // namespace hashmark
