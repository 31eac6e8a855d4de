#include "usecases/prospects/board_table.h"

#include "football/schools.h"
#include "football/text.h"

#include <set>

namespace hashmark {
namespace {

constexpr std::array tierFloors{17.0F, 12.0F, 8.0F, 5.0F, 2.0F};

struct BoardEntry {
    const Prospect* prospect;
    float value;
    bool isRanked = false;
    std::optional<int> rank = {}, groupRank = {};
    std::optional<std::size_t> ownRank = {};
};

float lastCollegeValue(const Prospect& prospect) {
    return prospect.seasons.empty() ? missing : prospect.seasons.back().value;
}

/// Those whom the scout added or measured are valued anew.
std::vector<BoardEntry> valueEntries(const DraftBoard& board, const Notebook& notebook, Stage stage) {
    std::vector<BoardEntry> entries;
    for (std::size_t i = 0; i < board.prospects.size(); ++i) {
        entries.push_back({&board.prospects[i], board.values[i][static_cast<std::size_t>(stage)]});
    }
    for (const Prospect& prospect : notebook.added()) {
        if (prospect.draftClass == board.year) {
            entries.push_back({&prospect, missing});
        }
    }
    std::vector<Prospect> changed;
    std::vector<BoardEntry*> owners;
    for (BoardEntry& entry : entries) {
        if (const ScoutNote* note = notebook.noteOf(*entry.prospect);
            note != nullptr && (note->draftClass || std::ranges::any_of(note->measured.values(), isKnown))) {
            changed.push_back(notebook.measured(*entry.prospect));
            owners.push_back(&entry);
        }
    }
    const std::vector<StageValues> values = board.value(changed);
    for (std::size_t i = 0; i < owners.size(); ++i) {
        owners[i]->value = values[i][static_cast<std::size_t>(stage)];
    }
    return entries;
}

void rankEntries(std::vector<BoardEntry>& entries, const DraftBoard& board, const Notebook& notebook, Stage stage) {
    const auto places = notebook.places(listKey(ListKind::Order, std::to_string(board.year)));
    for (BoardEntry& entry : entries) {
        const Prospect& prospect = *entry.prospect;
        entry.isRanked = board.isRanked(prospect.group, stage) && notebook.statusOf(prospect) != "returning";
        entry.ownRank = places.contains(prospect.id) ? std::optional(places.at(prospect.id) + 1) : std::nullopt;
    }
    std::ranges::stable_sort(entries, std::greater(), [](const BoardEntry& entry) {
        return std::pair(entry.isRanked,
                         isKnown(entry.value) ? entry.value : std::fmax(lastCollegeValue(*entry.prospect), -1.0F));
    });
    int rank = 0;
    std::map<Group, int> groupRanks;
    for (BoardEntry& entry : entries) {
        if (entry.isRanked) {
            entry.rank = ++rank;
            entry.groupRank = ++groupRanks[entry.prospect->group];
        }
    }
}

void filterEntries(std::vector<BoardEntry>& entries, const Notebook& notebook, const BoardFilter& filter) {
    const auto watched = notebook.places(listKey(ListKind::Watch, filter.watchList));
    std::set<std::string> schools;
    for (const Anchor& school : notebook.list(listKey(ListKind::Schools, filter.schools))) {
        schools.insert(school.id);
    }
    const std::string text = foldName(filter.text);
    const auto fits = [](const std::string& wanted, std::string_view his) { return wanted.empty() || wanted == his; };
    std::erase_if(entries, [&](const BoardEntry& entry) {
        const Prospect& one = *entry.prospect;
        const bool passes = filter.group.value_or(one.group) == one.group && fits(filter.conference, one.conference) &&
                            fits(filter.status, notebook.statusOf(one)) &&
                            (filter.watchList.empty() || watched.contains(one.id)) &&
                            (filter.schools.empty() || schools.contains(schoolKey(one.school))) &&
                            (text.empty() || foldName(std::string(one.name) + " " + one.school.text()).contains(text));
        return !passes;
    });
}

std::string_view gapOf(const Prospect& prospect) {
    if (prospect.career != nullptr) {
        return "";
    }
    return schemeOf(prospect.id) == IdScheme::User ? "yours" : "no data";
}

void addEntry(Table& table, const BoardEntry& entry, const DraftBoard& board, const Notebook& notebook, Stage stage) {
    const Prospect& prospect = *entry.prospect;
    const ScoutNote* note = notebook.noteOf(prospect);
    const bool hasOdds = board.hindsight->hasModel() && isProjected(prospect.group);
    const Odds odds = hasOdds ? board.hindsight->precedents(prospect.group, stage).odds(entry.value) : Odds();
    const Outcome outcome(prospect, board.data->data->league.lastFinishedSeason().value_or(0));
    table.add(prospect.id, prospect.person != nullptr ? prospect.person->bio.pfrId : "", board.year, entry.rank,
              entry.ownRank, prospect.name, info(prospect.group).code, entry.groupRank, prospect.school,
              prospect.conference, notebook.statusOf(prospect),
              entry.isRanked ? std::optional(tierOf(entry.value)) : std::nullopt, entry.value);
    std::apply([&](auto... chances) { table.add(chances...); }, odds.chances);
    table.add(odds.fantasy, lastCollegeValue(prospect), prospect.pick, outcome.seasons > 0 ? outcome.value : missing,
              note != nullptr ? note->grade : std::nullopt, gapOf(prospect), note != nullptr ? note->note : "");
}

} // namespace

int tierOf(float value) {
    return 1 + static_cast<int>(std::ranges::count_if(tierFloors, [&](float floor) { return value < floor; }));
}

Table emptyBoardTable() {
    using enum TableColumn::Type;
    const auto chance = [](std::size_t fate) {
        return TableColumn{"p_" + lowerAscii(fateNames.at(fate)), std::string(fateNames.at(fate)), Share, 0,
                           std::string(fateDefinitions.at(fate))};
    };
    return Table(
        {{"player_id", "Id"},
         {"pfr_id", "PFR id"},
         {"class", "Class", Serial},
         {"rank", "Rank", Serial},
         {"own_rank", "Mine", Serial, 0, "His place in your own order"},
         {"name", "Player"},
         {"group", "Pos"},
         {"group_rank", "At pos", Serial, 0, "His rank at his position"},
         {"school", "School"},
         {"conference", "Conference"},
         {"status", "Status", Text, 0, "Yours, or else what the data suggests. One who is returning has no rank"},
         {"tier", "Tier", Serial, 0, "Tiers 1 to 5 begin at values of 17, 12, 8, 5 and 2"},
         {"value", "Value", Number, 1,
          "Expected Approximate Value in his first three seasons, counting the chance that he never plays. A starter "
          "earns about 7 a season"},
         chance(0),
         chance(1),
         chance(2),
         {"fantasy", "Fantasy", Number, 0, "Expected fantasy points in his first three seasons, by your scoring"},
         {"college_av", "College AV", Number, 0, "Collegiate Approximate Value in his last season"},
         {"pick", "Pick", Number},
         {"actual", "Happened", Number, 0, "His Approximate Value in as many of the three seasons as are over"},
         {"grade", "Grade", Number, 1, "Your own"},
         {"lacks", "College data"},
         {"note", "Note"}});
}

void addBoard(Table& table, const DraftBoard& board, const Notebook& notebook, const BoardFilter& filter) {
    const Stage stage = board.stageBy(filter.stage);
    std::vector<BoardEntry> entries = valueEntries(board, notebook, stage);
    rankEntries(entries, board, notebook, stage);
    filterEntries(entries, notebook, filter);
    if (filter.isInOwnOrder) {
        std::ranges::stable_sort(entries, {}, [](const BoardEntry& entry) { return entry.ownRank.value_or(SIZE_MAX); });
    }
    std::ranges::for_each(entries, [&](const BoardEntry& entry) { addEntry(table, entry, board, notebook, stage); });
}

std::string describeBoard(const DraftBoard& board, Stage stage) {
    constexpr auto sources = std::to_array<std::string_view>(
        {"college seasons alone", "college seasons, the combine's invitations and its drills",
         "draft slots, college seasons and the combine"});
    std::string text;
    if (board.hindsight->hasModel()) {
        text = "Values are from " + std::string(sources.at(static_cast<std::size_t>(stage))) +
               ", by a model that knows the NFL through " + std::to_string(board.hindsight->model().through) + ".";
    }
    if (!board.data->campus.college.isFinished(board.year - 1)) {
        text +=
            " The " + std::to_string(board.year - 1) + " college season is not over, and counts at its pace so far.";
    }
    const int over = board.data->data->league.lastFinishedSeason().value_or(0) - board.year + 1;
    if (over > 0 && over < rookieSeasons) {
        text += " What happened covers " + counted(static_cast<std::size_t>(over), "season") + " of the three.";
    }
    return text;
}

} // namespace hashmark
