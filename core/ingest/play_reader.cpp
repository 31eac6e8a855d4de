#include "ingest/play_reader.h"

#include "football/text.h"

#include <charconv>

namespace hashmark {
namespace {

constexpr int quarterSeconds = 900;

std::int16_t narrow(std::optional<int> value, int otherwise = Play::unknown) {
    return static_cast<std::int16_t>(value.value_or(otherwise));
}

} // namespace

std::int16_t GamePeople::numberOf(std::string_view id, std::string_view name, GamePlays& game) {
    const std::string_view key = id.empty() ? name : id;
    if (key.empty()) {
        return Play::unknown;
    }
    auto found = m_numbers.find(key);
    if (found == m_numbers.end()) {
        found = m_numbers.emplace(key, static_cast<std::int16_t>(m_numbers.size())).first;
        game.personIds.add(id);
        game.personNames.add(name);
    }
    return found->second;
}

// The later names in each list are those of nflscrapR's first layout.
PlayReader::PlayReader(const Header& h)
    : m_id(h, "play_id"), m_offence(h, "posteam"), m_type(h, "play_type playtype"), m_description(h, "desc"),
      m_quarter(h, "qtr"), m_clock(h, "quarter_seconds_remaining"), m_gameClock(h, "game_seconds_remaining timesecs"),
      m_down(h, "down"), m_toGo(h, "ydstogo"), m_toGoal(h, "yardline_100 yrdline100"),
      m_lead(h, "score_differential scorediff"), m_ownTimeouts(h, "posteam_timeouts_remaining posteam_timeouts_pre"),
      m_theirTimeouts(h, "defteam_timeouts_remaining"), m_shotgun(h, "shotgun"), m_noHuddle(h, "no_huddle"),
      m_twoPoint(h, "two_point_conv_result twopointconv"), m_penalty(h, "penalty accepted.penalty"), m_sack(h, "sack"),
      m_complete(h, "complete_pass reception"), m_yards(h, "yards_gained yards.gained"),
      m_interception(h, "interception interceptionthrown"), m_fumble(h, "fumble"), m_fumbleLost(h, "fumble_lost"),
      m_kickDistance(h, "kick_distance"), m_puntBlocked(h, "punt_blocked"), m_airYards(h, "air_yards airyards"),
      m_scramble(h, "qb_scramble"), m_fumbledBy{{{h, "fumbled_1_team"}, {h, "fumbled_2_team"}}},
      m_recoveredBy{{{h, "fumble_recovery_1_team recfumbteam"}, {h, "fumble_recovery_2_team"}}},
      m_passer{{h, "passer_player_id passer_id"}, {h, "passer_player_name passer"}},
      m_rusher{{h, "rusher_player_id rusher_id"}, {h, "rusher_player_name rusher"}},
      m_receiver{{h, "receiver_player_id receiver_id"}, {h, "receiver_player_name receiver"}},
      m_punter{{h, "punter_player_id"}, {h, "punter_player_name"}},
      m_fumbler{{h, "fumbled_1_player_id"}, {h, "fumbled_1_player_name"}} {}

std::optional<PlayKind> PlayReader::kindOf(const Row& row) const {
    using enum PlayKind;
    static const std::map<std::string, std::optional<PlayKind>, std::less<>> kinds{{"run", Run},
                                                                                   {"pass", Incomplete},
                                                                                   {"sack", Sack},
                                                                                   {"qb_kneel", Kneel},
                                                                                   {"qb_spike", Spike},
                                                                                   {"spike", Spike},
                                                                                   {"no_play", Penalty},
                                                                                   {"punt", Punt},
                                                                                   {"field_goal", FieldGoal},
                                                                                   {"kickoff", Kickoff},
                                                                                   {"extra_point", {}},
                                                                                   {"timeout", {}},
                                                                                   {"quarter_end", {}},
                                                                                   {"half_end", {}},
                                                                                   {"end_of_game", {}},
                                                                                   {"two_minute_warning", {}}};
    const auto parse = [](std::string_view cell) {
        std::string name = lowerAscii(cell);
        std::ranges::replace(name, ' ', '_');
        const auto found = kinds.find(name);
        return found != kinds.end() ? found->second : throw BadCell("is not a kind of play");
    };
    const std::optional<PlayKind> kind = m_type.read(row, parse).value_or(std::nullopt);
    if (!kind || (kind == Penalty && m_penalty.flag(row) != 1) || !m_twoPoint.text(row).empty() ||
        (kind != Kickoff && m_down.text(row).empty())) {
        return std::nullopt;
    }
    if (kind == Incomplete && m_sack.flag(row) == 1) {
        return Sack;
    }
    return kind == Incomplete && m_complete.flag(row) == 1 ? Complete : kind;
}

void PlayReader::readSituation(const Row& row, Play& play) const {
    // Only the risk model needs all of it. A kick still counts for its turnovers without.
    const auto whole = [&](const Field& field, int min, int max) {
        return narrow(play.isScrimmage() ? field.requiredWhole(row, min, max) : field.whole(row, min, max), 0);
    };
    play.quarter = narrow(m_quarter.requiredWhole(row, 1, 9));
    play.clock = m_clock.exists()
                     ? whole(m_clock, 0, quarterSeconds)
                     : narrow(std::clamp(whole(m_gameClock, -3600, 3600) - (4 - play.quarter) * quarterSeconds, 0,
                                         quarterSeconds));
    play.down = whole(m_down, 0, 4);
    play.toGo = whole(m_toGo, 0, 99);
    play.toGoal = whole(m_toGoal, 0, 100);
    play.lead = whole(m_lead, -150, 150);
    play.ownTimeouts = narrow(m_ownTimeouts.whole(row, -9, 9));
    play.theirTimeouts = narrow(m_theirTimeouts.whole(row, -9, 9));
    const auto formation = [&](const Field& field, std::string_view words) {
        const bool isDescribed = description(row).substr(0, 40).contains(words);
        return field.exists() || !m_description.exists() ? narrow(field.flag(row)) : narrow(isDescribed ? 1 : 0);
    };
    play.shotgun = formation(m_shotgun, "Shotgun");
    play.noHuddle = formation(m_noHuddle, "No Huddle");
}

void PlayReader::readFumbles(const Row& row, const TeamCode& offence, int season, Play& play) const {
    const std::optional<int> anyLost = m_fumbleLost.flag(row);
    // Where the file does not name the team that fumbled, it is the one that should then have had the ball.
    bool byOffence = play.intercepted == 0 && play.kind != PlayKind::Punt;
    bool seen = false;
    for (std::size_t i = 0; i < m_fumbledBy.size(); ++i) {
        const TeamCode fumbler = m_fumbledBy[i].team(row, season);
        if (fumbler.empty() && (i > 0 || (m_fumble.flag(row) != 1 && anyLost != 1))) {
            break;
        }
        seen = true;
        byOffence = fumbler.empty() ? byOffence : fumbler == offence;
        byOffence ? ++play.fumbles : ++play.returnFumbles;
        const TeamCode recoverer = m_recoveredBy[i].team(row, season);
        if (!recoverer.empty() && (recoverer == offence) != byOffence && anyLost != 0) {
            byOffence ? ++play.fumblesLost : ++play.returnFumblesLost;
        }
    }
    // Nobody recovers a fumble that goes through the end zone, and only two fumbles of a play are listed.
    if (seen && anyLost == 1 && play.fumblesLost + play.returnFumblesLost == 0) {
        byOffence ? ++play.fumblesLost : ++play.returnFumblesLost;
    }
}

void PlayReader::readPunt(const Row& row, GamePlays& game, GamePeople& people, Play& play) const {
    // As in "(6:58) 4-S.Koch punts 55 yards", for files without the columns.
    const std::string_view text = description(row);
    const std::size_t verb = text.find(" punt");
    std::string_view name = verb != std::string_view::npos ? text.substr(0, verb) : "";
    name.remove_prefix(std::min(name.find_first_not_of("0123456789- ", name.rfind(')') + 1), name.size()));
    int distance = 0;
    if (const std::size_t punts = text.find(" punts "); punts != std::string_view::npos) {
        std::from_chars(text.data() + punts + 7, text.data() + text.size(), distance);
    }
    play.yards = narrow(m_kickDistance.whole(row, -99, 110), std::clamp(distance, -99, 110));
    play.blocked = narrow(m_puntBlocked.flag(row), text.contains("punt is BLOCKED") ? 1 : 0);
    play.carrier =
        people.numberOf(m_punter.id.text(row), m_punter.name.exists() ? m_punter.name.text(row) : name, game);
}

void PlayReader::readPeople(const Row& row, GamePlays& game, GamePeople& people, Play& play) const {
    const auto numberOf = [&](const Person& person) {
        return people.numberOf(person.id.text(row), person.name.text(row), game);
    };
    if (play.kind == PlayKind::Punt) {
        readPunt(row, game, people, play);
    } else if (play.isScrimmage()) {
        const bool saysSo = !m_scramble.exists() && description(row).contains(" scrambles ");
        play.scramble = play.kind == PlayKind::Run && (saysSo || m_scramble.flag(row) == 1) ? 1 : 0;
        play.passer = play.isDropback() ? numberOf(play.isPass() ? m_passer : m_rusher) : Play::unknown;
        play.carrier = numberOf(play.isPass() ? m_receiver : m_rusher);
    }
    if (const std::optional<int> airYards = m_airYards.whole(row, -999, 999);
        airYards && play.isPass() && play.kind != PlayKind::Sack) {
        play.deep = *airYards >= 15 ? 1 : 0;
    }
    play.fumbler = numberOf(m_fumbler);
}

std::optional<Play> PlayReader::read(const Row& row, GamePlays& game, GamePeople& people) const {
    const std::optional<PlayKind> kind = kindOf(row);
    const TeamCode offence = kind ? m_offence.team(row, game.season) : "";
    if (!kind || (offence.empty() && kind > PlayKind::Sack)) {
        return std::nullopt;
    }
    if (offence != game.home && offence != game.away) {
        throw BadCell(describeBadCell(m_offence.name(), m_offence.text(row), "is neither of the game's teams"));
    }
    Play play{.id = narrow(m_id.requiredWhole(row, 0, 32'767)),
              .offenceIsHome = narrow(offence == game.home ? 1 : 0),
              .kind = *kind};
    readSituation(row, play);
    if (kind == PlayKind::Penalty) {
        return play;
    }
    play.yards = narrow(m_yards.whole(row, -110, 110), 0);
    play.intercepted = narrow(m_interception.flag(row), 0);
    readFumbles(row, offence, game.season, play);

    readPeople(row, game, people, play);
    return play;
}

} // namespace hashmark
