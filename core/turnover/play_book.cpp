#include "turnover/play_book.h"

#include "football/fingerprint.h"

#include <numeric>
#include <unordered_map>

namespace hashmark {
namespace {

/// Works out who is playing quarterback from the passes so far. One pass by another player is a trick play.
class QuarterbackWatch {
public:
    [[nodiscard]] PersonNumber current() const { return m_current; }
    void newGame() { m_hasPassed = false; }

    void passedBy(PersonNumber passer) {
        if (passer != nobody) {
            m_current = !m_hasPassed || passer == m_lastPasser ? passer : m_current;
            m_lastPasser = passer;
            m_hasPassed = true;
        }
    }

private:
    PersonNumber m_current = nobody;
    PersonNumber m_lastPasser = nobody;
    bool m_hasPassed = false;
};

/// With hindsight: a pass is its passer's, and a run belongs to the next passer of its drive, if there is one.
void creditQuarterbacks(const BookedGame& game, std::span<Snap> snaps) {
    std::array<PersonNumber, 2> next{nobody, nobody};
    std::array<int, 2> driveOfNext{};
    std::array<std::size_t, 2> firstPass{snaps.size(), snaps.size()};
    for (std::size_t i = snaps.size(); i-- > 0;) {
        if (snaps[i].isPass) {
            firstPass[static_cast<std::size_t>(snaps[i].situation.isHome != 0)] = i;
        }
    }
    for (std::size_t i = snaps.size(); i-- > 0;) {
        Snap& snap = snaps[i];
        const auto side = static_cast<std::size_t>(snap.situation.isHome != 0);
        if (const PersonNumber passer = game.person(game.log.plays[snap.play].passer); passer != nobody) {
            next[side] = passer;
            driveOfNext[side] = int{snap.situation.drive};
        }
        const bool nextTells =
            next[side] != nobody && (driveOfNext[side] == snap.situation.drive || i < firstPass[side]);
        snap.quarterback = nextTells ? next[side] : snap.presumedQuarterback;
    }
}

void addSnaps(PlayBook& book, std::vector<QuarterbackWatch>& watches) {
    BookedGame& game = book.games.back();
    game.firstSnap = static_cast<SnapNumber>(book.snaps.size());
    for (const TeamNumber team : game.teams) {
        watches[team].newGame();
    }
    DriveTracker drives;
    for (std::size_t index = 0; index < game.log.plays.size(); ++index) {
        const Play& play = game.log.plays[index];
        const Situation situation = play.kind == PlayKind::Kickoff ? Situation() : drives.before(play);
        drives.after(play);
        if (play.isScrimmage()) {
            QuarterbackWatch& watch = watches[game.teams[play.offenceIsHome != 0 ? 0 : 1]];
            book.snaps.push_back({situation, static_cast<std::uint16_t>(index), play.isDropback(), play.isGiveaway(),
                                  situation.isGarbageTime(), static_cast<std::uint32_t>(book.games.size() - 1),
                                  watch.current()});
            watch.passedBy(game.person(play.passer));
        }
    }
    game.endSnap = static_cast<SnapNumber>(book.snaps.size());
    creditQuarterbacks(game, std::span(book.snaps).subspan(game.firstSnap));
}

} // namespace

PlayBook::PlayBook(std::vector<GamePlays> logs) {
    std::size_t snapCount = 0;
    for (const GamePlays& log : logs) {
        teams.insert(teams.end(), {log.home, log.away});
        snapCount += static_cast<std::size_t>(std::ranges::count_if(log.plays, &Play::isScrimmage));
    }
    std::ranges::sort(teams);
    teams.erase(std::ranges::unique(teams).begin(), teams.end());
    snaps.reserve(snapCount);
    games.reserve(logs.size());

    std::vector<QuarterbackWatch> watches(teams.size());
    std::unordered_map<std::string, PersonNumber> numbers;
    for (GamePlays& log : logs) {
        BookedGame& game = games.emplace_back(BookedGame{std::move(log)});
        game.fingerprint = Fingerprint().add(game.log).value();
        game.teams = {*findTeam(game.log.home), *findTeam(game.log.away)};
        const TextList allIds = std::move(game.log.personIds);
        const TextList allNames = std::move(game.log.personNames);
        const std::vector<std::string_view> ids = allIds.items();
        const std::vector<std::string_view> names = allNames.items();
        for (std::size_t i = 0; i < std::min(ids.size(), names.size()); ++i) {
            const auto [entry, isNew] =
                numbers.try_emplace(std::string(ids[i].empty() ? names[i] : ids[i]), people.size());
            if (isNew) {
                people.push_back({ids[i].empty() ? "" : playerIdFromText(ids[i]), std::string(names[i])});
            }
            game.people.push_back(entry->second);
        }
        addSnaps(*this, watches);
    }
}

std::optional<TeamNumber> PlayBook::findTeam(const TeamCode& code) const {
    const auto found = std::ranges::lower_bound(teams, code);
    return found != teams.end() && *found == code ? std::optional(static_cast<TeamNumber>(found - teams.begin()))
                                                  : std::nullopt;
}

std::vector<int> PlayBook::seasons() const {
    std::vector<int> result;
    for (const BookedGame& game : games) {
        if (result.empty() || result.back() != game.log.season) {
            result.push_back(game.log.season);
        }
    }
    return result;
}

std::span<const BookedGame> PlayBook::gamesOf(int firstSeason, int lastSeason) const {
    const auto seasonOf = [](const BookedGame& game) { return game.log.season; };
    const auto first = std::ranges::lower_bound(games, firstSeason, {}, seasonOf);
    return {first, std::ranges::upper_bound(first, games.end(), lastSeason, {}, seasonOf)};
}

std::vector<std::size_t> PlayBook::snapsOf(int firstSeason, int lastSeason) const {
    const std::span<const BookedGame> chosen = gamesOf(firstSeason, lastSeason);
    std::vector<std::size_t> numbers(chosen.empty() ? 0 : chosen.back().endSnap - chosen.front().firstSnap);
    std::ranges::iota(numbers, chosen.empty() ? 0 : chosen.front().firstSnap);
    return numbers;
}

std::size_t PlayBook::giveawaysAmong(std::span<const std::size_t> numbers) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(numbers, [&](std::size_t snap) { return snaps[snap].isGiveaway; }));
}

std::vector<Situation> PlayBook::situationsOf(std::span<const std::size_t> numbers) const {
    std::vector<Situation> situations(numbers.size());
    std::ranges::transform(numbers, situations.begin(), [&](std::size_t snap) { return snaps[snap].situation; });
    return situations;
}

std::uint64_t PlayBook::fingerprint(int firstSeason, int lastSeason) const {
    Fingerprint print;
    for (const BookedGame& game : gamesOf(firstSeason, lastSeason)) {
        print.add(game.fingerprint);
    }
    return print.value();
}

} // namespace hashmark
