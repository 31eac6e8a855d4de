#include "ui/widgets/team_choice.h"

#include "ui/widgets/controls.h"

namespace hashmark {

void listTeams(QComboBox* box, const Dataset& data) {
    box->clear();
    for (const auto& [code, name] : data.teams()) {
        box->addItem(qt(name), qt(code));
    }
    box->model()->sort(0);
}

} // namespace hashmark
