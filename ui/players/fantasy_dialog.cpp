#include "ui/players/fantasy_dialog.h"

#include "football/text.h"
#include "ui/shell/edit_history.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/segmented.h"

#include <QDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace hashmark {
namespace {

class FantasyDialog : public QDialog {
public:
    FantasyDialog(Workspace& workspace, QWidget* parent)
        : QDialog(parent), m_save(makeButton("Save", "primary", [this, &workspace] {
              const auto saving = [&workspace](const FantasyLeague& kept) {
                  return [&workspace, settings = kept.toSettings()] { workspace.saveAndReload(settings); };
              };
              applyEdit(workspace, "the change of fantasy league", saving(league()), saving(workspace.data()->fantasy));
              accept();
          })) {
        const FantasyLeague& now = workspace.data()->fantasy;
        const QString scoring = qt(now.scoring);
        m_catch->setCurrent(static_cast<int>(std::max<qsizetype>(m_presets.indexOf(scoring.section(u' ', 0, 0)), 0)));
        m_changes->setText(scoring.section(u' ', 1));
        m_changes->setAccessibleName("Other changes");
        m_changes->setPlaceholderText("Other changes, such as pass_td=6 pass_int=-1");
        m_changes->setMaxLength(500);
        auto* grid = new QGridLayout;
        const auto addCount = [&](const QString& name, int value, int min, int max) {
            auto* box = m_counts.emplace_back(new QSpinBox);
            box->setAccessibleName(name);
            box->setRange(min, max);
            box->setValue(value);
            const int index = static_cast<int>(m_counts.size()) - 1;
            grid->addLayout(column({makeLabel("caption", name), box}, 3), index / 4, index % 4);
        };
        addCount("Teams", now.teams, FantasyLeague::fewestTeams, FantasyLeague::mostTeams);
        for (std::size_t slot = 0; slot < now.places.size(); ++slot) {
            addCount(qt(FantasyLeague::slotNames.at(slot)), now.places.at(slot), 0, FantasyLeague::mostStarters);
        }
        m_save->setDefault(true);
        setLayout(column({makeLabel("heading", "Scoring"), row({m_catch, Stretch()}), m_changes, m_note,
                          makeLabel("heading", "League and line-up"), grid,
                          row({Stretch(), makeButton("Cancel", "", [this] { reject(); }), m_save})}));
        layout()->setContentsMargins(22, 18, 22, 18);
        setWindowTitle("Your fantasy league");
        setFixedWidth(480);
        setAttribute(Qt::WA_DeleteOnClose);
        connect(m_changes, &QLineEdit::textChanged, this, &FantasyDialog::check);
        check();
    }

private:
    [[nodiscard]] FantasyLeague league() const {
        FantasyLeague chosen;
        chosen.scoring = (m_presets[m_catch->current()] + " " + m_changes->text()).simplified().toStdString();
        chosen.teams = m_counts.front()->value();
        std::ranges::transform(std::span(m_counts).subspan(1), chosen.places.begin(), &QSpinBox::value);
        return chosen;
    }

    void check() {
        try {
            std::ignore = Scoring(league().scoring);
            m_note->setText(
                "A point is 25 passing yards, or 10 of rushing or receiving. A touchdown is 6, or 4 if thrown; an "
                "interception \u22122, any fumble \u22121, a field goal 3.");
            m_save->setEnabled(true);
        } catch (const std::invalid_argument& error) {
            m_note->setText(qt(error.what()) + ".");
            m_save->setEnabled(false);
        }
    }

    QStringList m_presets{"standard", "half", "ppr"};
    Segmented* m_catch = new Segmented({"Standard", "Half PPR", "PPR"}, [] {});
    QLineEdit* m_changes = new QLineEdit;
    QLabel* m_note = makeParagraph("caption");
    std::vector<QSpinBox*> m_counts;
    QPushButton* m_save;
};

} // namespace

void editFantasyLeague(Workspace& workspace, QWidget* parent) {
    (new FantasyDialog(workspace, parent))->open();
}

} // namespace hashmark
