#include "ui/data/hints_dialog.h"

#include <QRegularExpression>

namespace hashmark {

HintsDialog::HintsDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_import(makeButton("Import", "primary", [this] { accept(); })) {
    setWindowTitle("About this file");
    setFixedWidth(440);
    QBoxLayout* layout = column({m_question}, 12);
    for (const auto& [edit, name, example] : {std::tuple{m_season, "Season", "The year in which it began"},
                                              {m_team, "Team", "A code such as KC, or its full name"},
                                              {m_player, "Player", "His full name, or his id"},
                                              {m_school, "School", "Such as Texas Tech"}}) {
        edit->setAccessibleName(name);
        edit->setPlaceholderText(example);
        layout->addWidget(grouped(column({makeLabel("caption", name), edit}, 3)));
        connect(edit, &QLineEdit::textChanged, this, [this] { m_import->setEnabled(answers().has_value()); });
    }
    m_import->setDefault(true);
    layout->addLayout(row({Stretch(), makeButton("Skip this file", "", [this] { reject(); }), m_import}));
    layout->setContentsMargins(22, 18, 22, 18);
    setLayout(layout);

    connect(&workspace, &Workspace::importEnded, this, &HintsDialog::collect);
    connect(this, &QDialog::finished, this, [this](int result) {
        if (const std::optional<ImportHints> hints = answers(); hints && result == Accepted) {
            m_workspace.importFiles({m_waiting.front().retry}, *hints);
        }
        m_waiting.pop_front();
        QMetaObject::invokeMethod(this, &HintsDialog::askNext, Qt::QueuedConnection);
    });
}

void HintsDialog::collect() {
    for (const FileReport& report : m_workspace.lastImport()) {
        if (report.lacking.any() && !std::ranges::contains(m_waiting, report.retry, &FileReport::retry)) {
            m_waiting.push_back(report);
        }
    }
    askNext();
}

void HintsDialog::askNext() {
    if (m_waiting.empty() || isVisible()) {
        return;
    }
    const FileReport& report = m_waiting.front();
    const QString name = qt(report.file.filename().string());
    m_question->setText(name + ": " + qt(report.note) + ".");
    static const QRegularExpression year(R"((?<!\d)(19[2-9]|20\d)\d(?!\d))");
    for (const auto& [edit, isAsked] : {std::pair{m_season, report.lacking.season},
                                        {m_team, report.lacking.team},
                                        {m_player, report.lacking.player},
                                        {m_school, report.lacking.school}}) {
        edit->parentWidget()->setVisible(isAsked);
        edit->setText(edit == m_season && isAsked ? year.match(name).captured() : QString());
    }
    m_import->setEnabled(answers().has_value());
    adjustSize();
    open();
}

std::optional<ImportHints> HintsDialog::answers() const {
    const MissingHints asked = m_waiting.empty() ? MissingHints() : m_waiting.front().lacking;
    const int season = m_season->text().trimmed().toInt();
    ImportHints hints{asked.season ? std::optional(season) : std::nullopt, m_team->text().trimmed().toStdString(),
                      m_player->text().trimmed().toStdString(), m_school->text().trimmed().toStdString()};
    const bool isLacking = (asked.season && (season < earliestYear || season > latestYear)) ||
                           (asked.team && !teamFromText(hints.team, season)) ||
                           (asked.player && hints.player.empty()) || (asked.school && hints.school.empty());
    return isLacking ? std::nullopt : std::optional(std::move(hints));
}

} // namespace hashmark
