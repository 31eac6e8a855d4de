#include "ui/prospects/desk_view.h"

#include "ui/theme/theme.h"

namespace hashmark {

DeskView::DeskView(Workspace& workspace, Navigator& navigator)
    : m_workspace(workspace), m_navigator(navigator),
      m_resume(makeButton("Resume", "link", [this] { desk().resume(); })),
      m_waiting(grouped(row({Stretch(), m_wait, m_resume, Stretch()}))) {
    connect(&desk(), &ScoutDesk::changed, this, &DeskView::refresh);
    connect(&desk(), &ScoutDesk::workChanged, this, &DeskView::refresh);
    connect(&Theme::instance(), &Theme::changed, this, &DeskView::refresh);
}

void DeskView::setContent(QWidget* content, QWidget* always) {
    m_content = content;
    QBoxLayout* layout = column({{m_content, 1}, {m_waiting, 1}});
    if (always != nullptr) {
        layout->insertWidget(0, always);
    }
    setLayout(layout);
}

void DeskView::refresh() {
    if (!isVisible()) {
        return;
    }
    const std::shared_ptr<const Notebook> notebook = desk().notebook();
    const bool isReady = notebook && draw(*notebook);
    const char* work =
        notebook ? "Learning from the classes that came before\u2026" : "Reading the college seasons\u2026";
    m_wait->setText(desk().isStopped() ? "The work was stopped." : work);
    m_resume->setVisible(desk().isStopped());
    m_waiting->setVisible(!isReady);
    m_content->setVisible(isReady);
}

void DeskView::showEvent(QShowEvent*) {
    refresh();
}

QComboBox* DeskView::makeStageBox() {
    QComboBox* box = makeComboBox("Stage", [] {});
    connect(box, &QComboBox::activated, this, [this, box] {
        desk().setStage(static_cast<Stage>(box->currentData().toInt()));
        refresh();
    });
    return box;
}

void DeskView::offerStages(QComboBox& box, const DraftBoard& board) const {
    box.clear();
    for (const Stage stage : everyStage) {
        if (board.stageBy(stage) == stage) {
            box.addItem(qt(stageNames.at(static_cast<std::size_t>(stage))), static_cast<int>(stage));
        }
    }
    box.setCurrentIndex(box.findData(static_cast<int>(board.stageBy(desk().stage()))));
}

void offerChoices(QComboBox& box, const QString& none, const std::vector<std::string>& names) {
    const QVariant chosen = box.currentData();
    box.clear();
    if (!none.isEmpty()) {
        box.addItem(none, QString());
    }
    for (const std::string& name : names) {
        box.addItem(qt(name), qt(name));
    }
    box.setCurrentIndex(std::max(box.findData(chosen), 0));
}

} // namespace hashmark
