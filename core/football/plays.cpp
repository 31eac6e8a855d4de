#include "football/plays.h"

#include <algorithm>

namespace hashmark {

StoredPlay toStored(const Play& play) {
    const Play& p = play;
    // clang-format off
    return {p.id, p.quarter, p.clock, p.down, p.toGo, p.toGoal, p.lead, p.offenceIsHome, p.ownTimeouts, p.theirTimeouts,
            p.shotgun, p.noHuddle, static_cast<std::int16_t>(p.kind), p.yards, p.intercepted, p.fumbles, p.fumblesLost,
            p.returnFumbles, p.returnFumblesLost, p.passer, p.carrier, p.fumbler, p.blocked, p.deep, p.scramble};
    // clang-format on
}

std::vector<StoredPlay> toStored(const std::vector<Play>& plays) {
    std::vector<StoredPlay> stored(plays.size());
    std::ranges::transform(plays, stored.begin(), [](const Play& play) { return toStored(play); });
    return stored;
}

Play fromStored(const StoredPlay& stored) {
    const StoredPlay& s = stored;
    // clang-format off
    return {s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7], s[8], s[9], s[10], s[11], static_cast<PlayKind>(s[12]),
            s[13], s[14], s[15], s[16], s[17], s[18], s[19], s[20], s[21], s[22], s[23], s[24]};
    // clang-format on
}

void TextList::add(std::string_view text) {
    joined += text;
    std::replace(joined.end() - std::ssize(text), joined.end(), '\n', ' ');
    joined += '\n';
}

std::vector<std::string_view> TextList::items() const {
    std::vector<std::string_view> texts;
    for (std::size_t start = 0, end = 0; (end = joined.find('\n', start)) != std::string::npos; start = end + 1) {
        texts.push_back(std::string_view(joined).substr(start, end - start));
    }
    return texts;
}

} // namespace hashmark
