#include "ui/turnovers/plays_dialog.h"

#include "football/text.h"
#include "usecases/turnovers/play_lists.h"

namespace hashmark {

PlaysDialog::PlaysDialog(Workspace& workspace, Navigator& navigator, QWidget* parent)
    : QDialog(parent), m_workspace(workspace) {
    setWindowTitle("Plays");
    resize(1160, 580);
    m_description->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* close = makeButton("Close", "", [this] { hide(); });
    close->setAutoDefault(false);
    setLayout(column({row({{column({m_title, m_note}, 2), 1}, close}),
                      {framed(column({m_table}), "panel", {8, 6, 4, 6}), 1},
                      m_description}));
    layout()->setContentsMargins(20, 16, 20, 16);
    m_table->hideColumns({"game"});
    const auto openGame = [this, &navigator](std::size_t row) {
        const GamePlays& game =
            m_workspace.turnovers()->book().games[static_cast<std::size_t>(m_table->number(row, "game"))].log;
        hide();
        navigator.go(TurnoversPlace{TurnoversPlace::Game, m_table->cell(row, "offence"), game.game});
    };
    m_table->setLink("name", openGame,
                     [this](std::size_t row) { m_description->setText(qt(m_table->cell(row, "description"))); });
    connect(&workspace, &Workspace::turnoversChanged, this, &QDialog::hide);
}

void PlaysDialog::showPlays(const QString& title, std::vector<SnapNumber> snaps) {
    m_title->setText(title);
    m_table->setAccessibleDescription(title);
    m_note->setText(qt(counted(snaps.size(), "play")) +
                    (snaps.size() > maxPlaysListed ? QString(", of which %1 are listed").arg(maxPlaysListed) : "") +
                    (snaps.size() > 1 ? ": the giveaways, then the riskiest of the rest. Click one to read it." : "."));
    m_table->setTable({});
    m_description->clear();
    show();
    raise();
    m_workspace.jobs().start({}, [self = QPointer(this), number = ++m_requests, data = m_workspace.turnovers(),
                                  snaps = std::move(snaps)](Job& job) {
        job.deliver([=, table = std::make_shared<Table>(listPlays(*data, snaps, job.task()))] {
            if (self && number == self->m_requests) {
                self->m_table->setTable(std::move(*table));
                self->m_description->setText(
                    self->m_table->table().rows() == 1 ? qt(self->m_table->cell(0, "description")) : "");
            }
        });
    });
}

} // namespace hashmark
