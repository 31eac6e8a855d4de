// Draws the manual's pictures from the demo league, into the folder named.
#include "tests/support/window_driver.h"
#include "ui/reports/turnover_report.h"
#include "ui/theme/theme.h"
#include "usecases/exploring.h"
#include "usecases/turnovers/team_report.h"

#include <QApplication>

namespace hashmark {
namespace {

void drawPictures(const QDir& folder, const Scratch& scratch) {
    const auto save = [&](const QImage& image, const QString& name) {
        if (!image.save(folder.filePath(name + ".png"))) {
            throw std::runtime_error("cannot write to " + folder.path().toStdString());
        }
    };
    ensureDemo(scratch / "demo.db");
    WindowDriver user(scratch / "demo.db", scratch / "demo.db");
    const auto shoot = [&](const QString& name, const Place& place) {
        user.window.navigator().go(place);
        user.settle();
        QTest::qWait(200); // For the layouts.
        save(user.window.grab().toImage(), name);
    };
    const Dataset& data = *user.workspace.data();
    const GroupForecasts& receivers = *user.workspace.forecasts(data.lastSeason()).at(Group::WR);
    const std::vector<Leader> leaders = projectedLeaders(data.league, receivers, "rec_yds"_stat, 8);
    const Leader veteran =
        std::ranges::max(leaders, {}, [](const Leader& leader) { return leader.player->seasons.size(); });
    shoot("card", CardPlace{veteran.player->id()});
    shoot("explore", ExplorePlace());
    shoot("prospects", ProspectsPlace());
    Theme::instance().apply(true);
    shoot("turnovers", TurnoversPlace{TurnoversPlace::Team, veteran.team});

    const TurnoverData& plays = *user.workspace.turnovers();
    QImage page(816, 1056, QImage::Format_RGB32);
    page.fill(Qt::white);
    paintReport(page, turnoverReport(plays, 0, recentSpan(plays)));
    save(page, "report");
}

} // namespace
} // namespace hashmark

int main(int argc, char** argv) {
    const hashmark::Scratch home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_CONFIG_HOME", (home / ".").c_str());
    const QApplication application(argc, argv);
    hashmark::Theme::instance().restore();
    try {
        hashmark::drawPictures(QApplication::arguments().value(1, "."), home);
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
    return 0;
}
