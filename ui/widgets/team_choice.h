#pragma once

#include "usecases/dataset.h"

#include <QComboBox>

namespace hashmark {

/// Lists the latest season's teams by name. An item's data is its code.
void listTeams(QComboBox* box, const Dataset& data);

} // namespace hashmark
