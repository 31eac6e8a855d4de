#include "ingest/demo/play_log.h"

namespace hashmark::demo {

std::int16_t PlayLog::numberOf(const Athlete* player) {
    if (m_game == nullptr || player == nullptr) {
        return Play::unknown;
    }
    const auto number = static_cast<std::int16_t>(std::ranges::find(m_people, player) - m_people.begin());
    if (number == std::ssize(m_people)) {
        m_people.push_back(player);
        m_game->personIds.add(player->bio.player);
        m_game->personNames.add(player->bio.name);
    }
    return number;
}

std::string PlayLog::describe(const Play& play) const {
    const auto name = [&](std::int16_t number) { return m_people[static_cast<std::size_t>(number)]->bio.name; };
    const std::string yards = std::to_string(play.yards) + (std::abs(play.yards) == 1 ? " yard" : " yards");
    switch (play.kind) {
    case PlayKind::Run:
        return name(play.carrier) + " runs for " + yards;
    case PlayKind::Complete:
        return name(play.passer) + " to " + name(play.carrier) + " for " + yards;
    case PlayKind::Incomplete:
        return name(play.passer) + " misses " + name(play.carrier);
    case PlayKind::Sack:
        return name(play.passer) + " is sacked for " + yards;
    default:
        return name(play.carrier) + " kicks";
    }
}

void PlayLog::add(Play play) {
    if (m_game != nullptr) {
        play.id = static_cast<std::int16_t>(m_game->plays.size() + 1);
        m_game->plays.push_back(play);
        m_game->descriptions.add(describe(play));
    }
}

} // namespace hashmark::demo
