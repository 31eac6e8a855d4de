#pragma once

#include "ui/shell/navigator.h"
#include "ui/shell/workspace.h"
#include "ui/theme/theme.h"

#include <QButtonGroup>
#include <QMainWindow>
#include <QStackedWidget>

namespace hashmark {

class ComparePage;
class DataPage;
class ExplorePage;
class Exporter;
class LabPage;
class PlayerCardPage;
class PlayersPage;
class ProspectCardPage;
class ProspectsPage;
class SearchBox;
class TurnoversPage;
class WelcomePage;

/// The shell: the sidebar, the search box, back and forward, notices and the status bar, around the current page.
class MainWindow : public QMainWindow {
public:
    /// `workspace` must outlive the window.
    explicit MainWindow(Workspace& workspace);

    [[nodiscard]] Navigator& navigator() { return m_navigator; }
    void beginSearch();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QWidget* makeSidebar();
    QLayout* makeTopBar();
    QWidget* makeDemoNotice();
    QWidget* makeErrorNotice();
    void followData();
    void showPlace();

    /// Until the pages are made.
    std::optional<Unstyled> m_unstyled{std::in_place};
    Workspace& m_workspace;
    Navigator m_navigator;
    QButtonGroup m_sections;
    QStackedWidget* m_pages = new QStackedWidget;
    Exporter* m_exporter;
    SearchBox* m_search;
    WelcomePage* m_welcome;
    ExplorePage* m_explore;
    PlayersPage* m_players;
    PlayerCardPage* m_card;
    ProspectsPage* m_prospects;
    ProspectCardPage* m_prospectCard;
    ComparePage* m_compare;
    TurnoversPage* m_turnovers;
    LabPage* m_lab;
    DataPage* m_dataPage;
};

} // namespace hashmark
