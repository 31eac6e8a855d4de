#include "prospects/outcome.h"

namespace hashmark {

Outcome::Outcome(const Prospect& prospect, int through)
    : seasons(std::clamp(through - prospect.draftClass + 1, 0, rookieSeasons)) {
    for (int number = 1; number <= seasons; ++number) {
        if (const PlayerSeason* line = prospect.nflSeason(number)) {
            const auto of = [&](Stat stat) { return isKnown(line->stats[stat]) ? line->stats[stat] : 0; };
            const bool kicks = line->position.group == Group::K || line->position.group == Group::P;
            value += of("av"_stat);
            games += of("games"_stat);
            fantasy += of("fantasy"_stat);
            isStar |= of("pro_bowl"_stat) > 0 || of("av"_stat) >= 10;
            isStarter |= isStar || of(kicks ? "games"_stat : "games_started"_stat) >= 8;
        }
    }
}

} // namespace hashmark
