#include "ui/data/welcome_page.h"

#include "ui/data/import_buttons.h"
#include "ui/widgets/controls.h"

namespace hashmark {
namespace {

QFrame* makeOffer(const QString& heading, const QString& text, QLayout* buttons) {
    QFrame* offer = framed(column({makeLabel("heading", heading), makeParagraph("muted", text), Stretch(), buttons}),
                           "panel", {22, 18, 22, 20});
    offer->setFixedSize(350, 180);
    return offer;
}

} // namespace

WelcomePage::WelcomePage(Workspace& workspace) {
    QFrame* download = makeOffer("Get real NFL data",
                                 "Players, statistics and every play since 1999, free from nflverse (CC BY 4.0). "
                                 "Players arrive first, so you can browse while the plays follow.",
                                 row({makeDownloadButton(workspace), Stretch()}));
    download->setFixedSize(716, 150);
    QLayout* offers = row(
        {makeOffer("Bring your own data",
                   "Tables from Pro Football Reference, nflverse or your own spreadsheet. You can also drop them on "
                   "this window.",
                   row({makeImportFilesButton(workspace, ""), makeImportFolderButton(workspace), Stretch()})),
         makeOffer(
             "Look around first",
             "Twenty seasons of an invented league, made on this computer in a moment and kept apart from your data.",
             row({makeButton("Explore the demo", "", [&workspace] { workspace.exploreDemo(); }), Stretch()}))},
        16);
    QLabel* lead =
        makeParagraph("lead", "See any player's next three seasons, how sure we are, and whom he resembles.");
    QFrame* welcome = grouped(column({makeLabel("title", "What comes next?"), lead, download, offers}, 16));
    QLabel* waiting = makeLabel("muted", "Loading\u2026");
    QFrame* unreadable = makeOffer(
        "The database could not be opened", "It was left as it is. Begin a new one, or open another.",
        row({makeButton("New database\u2026", "primary", [this, &workspace] { chooseDatabase(this, workspace, true); }),
             makeButton("Open\u2026", "", [this, &workspace] { chooseDatabase(this, workspace, false); }), Stretch()}));
    setLayout(column({Stretch(), row({Stretch(), welcome, waiting, unreadable, Stretch()}), Stretch(), Stretch()}));

    const auto refresh = [=, &workspace] {
        welcome->setVisible(!workspace.isLoading() && workspace.data());
        unreadable->setVisible(!workspace.isLoading() && !workspace.data());
        waiting->setVisible(workspace.isLoading());
        waiting->setText(workspace.isDownloading() ? "Downloading the players. They appear here as soon as they are in."
                                                   : "Loading\u2026");
    };
    refresh();
    connect(&workspace, &Workspace::loadingChanged, this, refresh);
}

} // namespace hashmark
