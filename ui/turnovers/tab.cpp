#include "ui/turnovers/tab.h"

#include "ui/theme/theme.h"

namespace hashmark {

void TurnoverTab::present(const TurnoverChoice& choice) {
    const bool isNew = !m_choice || m_choice->team != choice.team;
    m_choice = choice;
    if (isNew) {
        reset();
    }
    refresh();
}

QColor TurnoverTab::accentOf(TeamNumber team) const {
    return teamAccent(plays().data->league.colourOf(plays().book().teams[team]));
}

void listTeams(QComboBox* box, const TurnoverData& data) {
    box->clear();
    for (std::size_t team = 0; team < data.book().teams.size(); ++team) {
        box->addItem(qt(data.teamName(static_cast<TeamNumber>(team))), static_cast<uint>(team));
    }
    box->model()->sort(0);
    box->setCurrentIndex(0);
}

void listPeople(QComboBox* box, const TurnoverData& data, std::span<const PersonNumber> people) {
    box->clear();
    for (const PersonNumber person : people) {
        box->addItem(qt(data.personName(person)), person);
    }
}

} // namespace hashmark
