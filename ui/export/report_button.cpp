#include "ui/export/report_button.h"

#include "ui/export/exporter.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace hashmark {

ReportButton::ReportButton(std::function<Report()> make) : QPushButton("One-page report"), m_make(std::move(make)) {
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setToolTip(plainToolTip("Save it as a PDF, or print it"));
    auto* choices = new QMenu(this);
    connect(choices, &QMenu::aboutToShow, this, [this, choices] {
        choices->clear();
        choices->addActions(window()->findChild<Exporter*>()->reportActions());
    });
    setMenu(choices);
}

} // namespace hashmark
