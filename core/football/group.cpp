#include "football/group.h"

#include "football/text.h"

namespace hashmark {
namespace {

constexpr auto groups = std::to_array<GroupInfo>({
    {"QB", "Quarterback", "quarterbacks"},
    {"RB", "Running back", "running backs"},
    {"WR", "Wide receiver", "wide receivers"},
    {"TE", "Tight end", "tight ends"},
    {"OL", "Offensive lineman", "offensive linemen"},
    {"DL", "Defensive lineman", "defensive linemen"},
    {"EDGE", "Edge rusher", "edge rushers"},
    {"LB", "Linebacker", "linebackers"},
    {"CB", "Cornerback", "cornerbacks"},
    {"S", "Safety", "safeties"},
    {"K", "Kicker", "kickers"},
    {"P", "Punter", "punters"},
    {"LS", "Long snapper", "long snappers"},
    {"", "Position unknown", "players without a position"},
});

} // namespace

const GroupInfo& info(Group group) {
    return groups.at(static_cast<std::size_t>(group));
}

std::optional<Group> groupFromCode(std::string_view code) {
    const std::string wanted = upperAscii(code);
    for (std::size_t i = 0; i < groups.size(); ++i) {
        if (groups[i].code == wanted) {
            return static_cast<Group>(i);
        }
    }
    return std::nullopt;
}

} // namespace hashmark
