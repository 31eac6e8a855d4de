#include "ui/widgets/group_choice.h"

#include "ui/widgets/controls.h"

namespace hashmark {

Segmented* makeGroupChoice(const std::function<void()>& onChange) {
    QStringList codes{"All"};
    for (const Group group : projectedGroups) {
        codes << qt(info(group).code);
    }
    auto* choice = new Segmented(codes, onChange);
    for (const Group group : projectedGroups) {
        choice->setHelp(static_cast<int>(group) + 1, capitalised(qt(info(group).plural)));
    }
    return choice;
}

std::optional<Group> chosenGroup(const Segmented& choice) {
    return choice.current() > 0 ? std::optional(projectedGroups.at(static_cast<std::size_t>(choice.current() - 1)))
                                : std::nullopt;
}

} // namespace hashmark
