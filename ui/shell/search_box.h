#pragma once

#include "ui/shell/navigator.h"
#include "ui/shell/workspace.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

namespace hashmark {

/// Finds any player, prospect or team as the user types.
class SearchBox : public QLineEdit {
public:
    enum class Scope : std::uint8_t { Everything, People };

    SearchBox(Workspace& workspace, std::function<void(const Place&)> open, Scope scope = Scope::Everything);

private:
    void suggest();
    void suggestAgain();
    void suggestPeople(const std::string& query, QStringList& lines);
    void choose(int row);

    Workspace& m_workspace;
    std::function<void(const Place&)> m_open;
    std::map<TeamCode, std::string> m_teams;
    std::vector<Place> m_places;
    QStringListModel m_suggestions;
    QCompleter m_completer;
};

} // namespace hashmark
