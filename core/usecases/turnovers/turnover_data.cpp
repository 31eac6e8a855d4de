#include "usecases/turnovers/turnover_data.h"

#include "football/text.h"
#include "numerics/parallel.h"
#include "store/plays.h"
#include "usecases/turnovers/shelf.h"

#include <format>

namespace hashmark {
namespace {

/// The form before each snap is large, and is needed only when something has to be trained.
class LazyForms {
public:
    explicit LazyForms(const PlayBook& book) : m_book(book) {}

    std::span<const Form> get() {
        std::call_once(m_made, [this] { m_forms = formBeforeEachSnap(m_book, m_book.games.back().log.season); });
        return m_forms;
    }

private:
    const PlayBook& m_book;
    std::once_flag m_made;
    std::vector<Form> m_forms;
};

RunKey riskKey(const PlayBook& book, int season, std::uint32_t seed) {
    return {"turnover", "risk", seed, season, book.fingerprint(0, season), {}};
}

LatestModels modelsThrough(const Dataset& data, const PlayBook& book, LazyForms& forms, int through, std::uint32_t seed,
                           const Task& task) {
    const std::vector<std::size_t> snaps = trainingSnaps(book, through);
    if (const std::size_t giveaways = book.giveawaysAmong(snaps); giveaways < minGiveawaysToLearn) {
        throw std::runtime_error("the plays through " + std::to_string(through) + " hold " +
                                 counted(giveaways, "giveaway") + ", too few to learn from. It takes " +
                                 std::to_string(minGiveawaysToLearn) + ", or about 45 games");
    }
    return Shelved<LatestModels>(data.path, riskKey(book, through, seed), "models").loadOrMake(task, [&] {
        return LatestModels{{book, forms.get(), snaps, Random(seed), task},
                            learnConversions(book, snaps, Random(seed), task)};
    });
}

bool isSeasonOver(const GamePlays& last, const League& league) {
    const bool laterIsScheduled = !league.seasons().empty() && league.seasons().rbegin()->first > last.season;
    return laterIsScheduled || last.week >= plannedGames(last.season) + 5;
}

} // namespace

PlayBook loadPlayBook(const Dataset& data, const Task& task) {
    if (!data.hasPlays()) {
        throw std::runtime_error(
            data.path.string() +
            " holds no plays. Download real data, import play-by-play files, or try the demo league");
    }
    Database database(data.path);
    PlayBook book(loadPlays(database, task));
    return book.snaps.empty() ? throw std::runtime_error(data.path.string() + " holds no runs or passes")
                              : std::move(book);
}

TeamNumber identifyTeam(const Dataset& data, const PlayBook& book, std::string_view text) {
    const int season = book.games.back().log.season;
    if (const std::optional<TeamNumber> team = book.findTeam(teamFromText(text, season).value_or(""))) {
        return *team;
    }
    const std::string words = " " + foldName(text) + " ";
    std::vector<std::string> named;
    for (const TeamCode& code : book.teams) {
        if ((" " + foldName(data.league.teamName(code, season)) + " ").contains(words)) {
            named.push_back(code);
        }
    }
    if (named.size() != 1) {
        throw std::runtime_error("'" + std::string(text) + "' is not one team. Give one of " +
                                 join(named.empty() ? book.teams : named, ", "));
    }
    return *book.findTeam(named.front());
}

Table predictTurnovers(const Dataset& data, int through, int first, int last, std::uint32_t seed, const Task& task) {
    const PlayBook book = loadPlayBook(data, task);
    const std::vector<std::size_t> snaps = book.snapsOf(first, last);
    if (snaps.empty()) {
        throw std::runtime_error(data.path.string() + " holds no plays of " + seasonRange(first, last));
    }
    LazyForms forms(book);
    task.report(0, "Learning turnover risk");
    const std::vector<Risk> risks =
        modelsThrough(data, book, forms, through, seed, task)
            .risk.assess(book.situationsOf(snaps), forms.get().subspan(snaps.front(), snaps.size()));
    using enum TableColumn::Type;
    Table table({{"game_id", "Game"},
                 {"play_id", "Play", Serial},
                 {"offence", "Offence"},
                 {"risk", "Risk", Share, 2},
                 {"risk_if_pass", "If a pass", Share, 2},
                 {"risk_if_run", "If a run", Share, 2},
                 {"p_pass", "Chance of a pass", Share}});
    for (std::size_t i = 0; i < snaps.size(); ++i) {
        const Snap& snap = book.snaps[snaps[i]];
        table.add(book.games[snap.game].log.game, book.playOf(snap).id, book.teams[book.offenceOf(snap)],
                  risks[i].overall(), risks[i].ifCalled[1], risks[i].ifCalled[0], risks[i].passChance);
    }
    return table;
}

TurnoverData::TurnoverData(std::shared_ptr<const Dataset> dataset, std::uint32_t seed, const Task& task)
    : data(std::move(dataset)), plays{loadPlayBook(*data, task), {}, {}} {
    const std::vector<int> seasons = book().seasons();
    LazyForms forms(book());
    plays.risks.resize(book().snaps.size());
    std::vector<std::uint8_t> isRated(seasons.size());
    SharedProgress progress(task, seasons.size() + 1);
    parallelFor(seasons.size() + 1, [&](std::size_t part) {
        progress.taskFor(part).report(0, "Learning turnover risk");
        if (part == 0) {
            models = modelsThrough(*data, book(), forms, seasons.back(), seed, task);
            form.emplace(book(), seasons.back());
        } else {
            const int season = seasons[part - 1];
            const std::vector<Risk> risks =
                Shelved<std::vector<Risk>>(data->path, riskKey(book(), season, seed), "risks").loadOrMake(task, [&] {
                    return outOfSampleRisks(book(), forms.get(), season, Random(seed), task);
                });
            std::ranges::copy(risks, plays.risks.begin() + book().gamesOf(season, season).front().firstSnap);
            isRated[part - 1] = risks.empty() ? 0 : 1;
        }
        progress.finish(part);
    });
    for (std::size_t i = 0; i < seasons.size(); ++i) {
        if (isRated[i] != 0) {
            plays.seasons.push_back(seasons[i]);
        }
    }
    if (plays.seasons.empty()) {
        throw std::runtime_error("there are too few plays to learn turnover risk from");
    }
    if (isSeasonOver(book().games.back().log, data->league)) {
        form->passOffSeason();
    }
    typicalGame.emplace(book(), models.risk, *form);

    std::unordered_map<std::string_view, const Player*> byId;
    for (const Player& player : data->league.players()) {
        for (const PlayerId& id : player.ids) {
            byId.emplace(id, &player);
        }
    }
    for (const Person& person : book().people) {
        m_players.push_back(byId[person.id]);
    }
}

std::string TurnoverData::teamName(TeamNumber team) const {
    return data->league.teamName(book().teams[team], plays.seasons.back());
}

std::string TurnoverData::personName(PersonNumber person) const {
    const Person& known = book().people[person];
    if (m_players[person] != nullptr) {
        return m_players[person]->bio.name;
    }
    return known.name.empty() ? known.id : known.name;
}

PlayerId TurnoverData::playerId(PersonNumber person) const {
    return m_players[person] != nullptr ? m_players[person]->id() : "";
}

std::string TurnoverData::gameName(const BookedGame& game) const {
    const GamePlays& log = game.log;
    constexpr std::array rounds{"wild-card round", "divisional round", "conference final", "Super Bowl"};
    const auto round = static_cast<std::size_t>(log.week - plannedGames(log.season) - 2);
    const std::string when =
        log.isPlayoff && round < rounds.size() ? rounds[round] : "week " + std::to_string(log.week);
    return log.away + " at " + log.home + ", " + when + " of " + std::to_string(log.season);
}

std::optional<NextGame> TurnoverData::nextGame(TeamNumber team) const {
    const auto played = std::find_if(book().games.rbegin(), book().games.rend(),
                                     [&](const BookedGame& game) { return game.has(team); });
    const TeamCode& code = book().teams[team];
    for (const auto& [year, season] : data->league.seasons()) {
        const Fixture* next = nullptr;
        for (const Fixture& fixture : season.schedule) {
            if ((fixture.home == code || fixture.away == code) &&
                std::pair(year, fixture.week) > std::pair(played->log.season, played->log.week) &&
                (next == nullptr || fixture.week < next->week)) {
                next = &fixture;
            }
        }
        if (const std::optional<TeamNumber> opponent =
                next != nullptr ? book().findTeam(next->home == code ? next->away : next->home) : std::nullopt) {
            return NextGame{
                *opponent, std::format("week {} of {}, {}", next->week, year, next->home == code ? "at home" : "away")};
        }
    }
    return std::nullopt;
}

} // namespace hashmark
