#include "ui/widgets/group_choice.h"

#include "ui/widgets/controls.h"

namespace hashmark {

Segmented* makeGroupChoice(const std::function<void()>& onChange, bool offersAll) {
    QStringList codes(offersAll ? 1 : 0, "All");
    for (const Group group : projectedGroups) {
        codes << qt(info(group).code);
    }
    auto* choice = new Segmented(codes, onChange);
    for (const Group group : projectedGroups) {
        choice->setHelp(static_cast<int>(codes.indexOf(qt(info(group).code))), capitalised(qt(info(group).plural)));
    }
    return choice;
}

std::optional<Group> chosenGroup(const Segmented& choice) {
    const std::ptrdiff_t index = choice.current() - (choice.count() - std::ssize(projectedGroups));
    return index >= 0 ? std::optional(projectedGroups.at(static_cast<std::size_t>(index))) : std::nullopt;
}

} // namespace hashmark
