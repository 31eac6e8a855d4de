#include "ui/lab/lab_page.h"

#include "ui/lab/diagnostics_tab.h"
#include "ui/lab/runs_tab.h"
#include "ui/lab/tune_tab.h"
#include "ui/theme/theme.h"

namespace hashmark {

LabPage::LabPage(Workspace& workspace, Navigator& navigator)
    : m_chooser(new Segmented({"Settings", "Tune", "Backtest", "Diagnostics", "Runs"}, [this, &navigator] {
          navigator.go(LabPlace{static_cast<LabPlace::Tab>(m_chooser->current())});
      })) {
    auto* settings = new SettingsTab(workspace);
    const auto contenders = [settings] {
        const ModelChoice own = settings->choice();
        const ModelChoice other = withOtherPreset(own);
        return BacktestPanel::Contenders{
            {{own, qt(SavedRun{own.settings, own.seed}.name())}, {other, qt(other.settings.text())}}};
    };
    m_tabs = {settings, new TuneTab(workspace, *settings),
              new BacktestPanel(workspace, navigator, "Run the backtest", contenders),
              new DiagnosticsTab(workspace, *settings), new RunsTab(workspace, navigator)};
    QBoxLayout* layout = column({row({makeLabel("title", "Model Lab"), Stretch(), m_chooser})}, 14);
    for (LabTab* tab : m_tabs) {
        tab->hide();
        layout->addWidget(tab, 1);
    }
    setLayout(column({scrollingPage(layout)}));
    connect(&Theme::instance(), &Theme::changed, this, [this] {
        if (isVisible()) {
            showPlace({static_cast<LabPlace::Tab>(m_chooser->current())});
        }
    });
}

void LabPage::showPlace(const LabPlace& place) {
    m_chooser->setCurrent(place.tab);
    for (LabTab* tab : m_tabs) {
        tab->setVisible(tab == m_tabs.at(place.tab));
    }
    m_tabs.at(place.tab)->refresh();
}

} // namespace hashmark
