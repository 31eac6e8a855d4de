#pragma once

#include "football/group.h"
#include "ui/widgets/segmented.h"

namespace hashmark {

/// "All", then each projected position.
Segmented* makeGroupChoice(const std::function<void()>& onChange, bool offersAll = true);
/// Nothing for all.
std::optional<Group> chosenGroup(const Segmented& choice);

} // namespace hashmark
