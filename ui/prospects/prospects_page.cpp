#include "ui/prospects/prospects_page.h"

#include "ui/data/import_buttons.h"
#include "ui/prospects/board_tab.h"
#include "ui/prospects/conferences_tab.h"
#include "ui/prospects/watch_tab.h"

namespace hashmark {
namespace {

QWidget* makeCollegeInvitation(Workspace& workspace) {
    QFrame* panel = framed(
        column({makeLabel("heading", "Draft boards need college football"),
                makeParagraph("", "Download the seasons since 2004, or import your own files from CollegeFootballData "
                                  "or Sports-Reference. "
                                  "To project prospects, Hashmark also needs the NFL's seasons, from the Data page."),
                row({makeDownloadButton(workspace, true), makeImportFilesButton(workspace, ""), Stretch()}),
                makeParagraph("caption", qt(collegeCredit))},
               12),
        "panel", {24, 20, 24, 20});
    panel->setFixedWidth(560);
    return grouped(column({Stretch(), row({Stretch(), panel, Stretch()}), Stretch(), Stretch()}));
}

} // namespace

ProspectsPage::ProspectsPage(Workspace& workspace, Navigator& navigator)
    : m_workspace(workspace), m_tab(new Segmented({"Board", "Watch lists", "Conferences"}, [this, &navigator] {
          navigator.go(ProspectsPlace{static_cast<ProspectsPlace::Tab>(m_tab->current())});
      })) {
    m_tabs->addWidget(new BoardTab(workspace, navigator));
    m_tabs->addWidget(new WatchTab(workspace, navigator));
    m_tabs->addWidget(new ConferencesTab(workspace, navigator));
    m_tabs->addWidget(makeCollegeInvitation(workspace));
    setLayout(column({row({makeLabel("title", "Prospects"), Stretch(), m_tab}), {m_tabs, 1}}, 8));
    layout()->setContentsMargins(28, 8, 28, 10);
}

void ProspectsPage::showPlace(const ProspectsPlace& place) {
    const Dataset* data = m_workspace.data().get();
    const bool hasContent =
        data != nullptr && (data->hasCollege() || (place.tab == ProspectsPlace::WatchLists && !data->imports.empty()));
    m_tab->setCurrent(place.tab);
    m_tabs->setCurrentIndex(hasContent ? place.tab : m_tabs->count() - 1);
}

} // namespace hashmark
