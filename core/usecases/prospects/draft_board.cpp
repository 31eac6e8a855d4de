#include "usecases/prospects/draft_board.h"

#include "football/text.h"
#include "numerics/parallel.h"
#include "store/runs.h"
#include "usecases/algorithm_version.h"

namespace hashmark {

Hindsight::Hindsight(std::shared_ptr<const ProspectData> data, int through, std::uint32_t seed, const Task& task)
    : m_data(std::move(data)) {
    const std::vector<Prospect> past = pastProspects(m_data->sources(), through, task);
    if (past.empty()) {
        return;
    }
    const League& league = m_data->data->league;
    const RunKey key{"prospects",
                     "",
                     seed,
                     through,
                     m_data->fingerprint + league.fingerprint(through),
                     std::string(algorithmVersion())};
    Database database(m_data->data->path);
    if (std::optional<std::string> stored = loadRunPart(database, key, "model")) {
        m_model = decodeProspectModel(std::move(*stored));
    }
    if (m_model.heldOut.size() != past.size()) {
        m_model = trainProspectModel(past, m_data->campus, through, seed, task.part(0, 0.9));
        saveRunPart(database, key, "model", encode(m_model), task);
    }
    keep(past);
    m_precedents.resize(indexOf(Group::Unknown, Stage::Draft) + 1);
    parallelFor(m_precedents.size(), [&](std::size_t i) {
        task.report(0.9, "Reading past classes");
        const auto group = static_cast<Group>(i / everyStage.size());
        const Stage stage = everyStage.at(i % everyStage.size());
        m_precedents[i].emplace(m_model, past, m_data->campus, league, group, stage);
    });
}

void Hindsight::keep(std::span<const Prospect> past) {
    const auto standing = [](const Prospect& one) {
        return std::tie(one.draftClass, one.group, one.career, one.combine, one.pick, one.person);
    };
    m_past.reserve(past.size());
    for (const Prospect& then : past) {
        const Prospect* now = m_data->find(then.id);
        m_past.push_back(now != nullptr && standing(*now) == standing(then) ? now : &m_changed.emplace_back(then));
    }
}

std::string Hindsight::classesSeen() const {
    return seasonRange(m_past.front()->draftClass,
                       std::min(m_past.back()->draftClass, m_model.through - rookieSeasons + 1));
}

const Lookalikes& Hindsight::lookalikes(Group group, Stage stage) const {
    const std::scoped_lock turn(m_lookalikesTurn);
    return m_lookalikes.try_emplace({group, stage}, m_model, m_past, m_data->campus, group, stage).first->second;
}

int lastSeasonBefore(const ProspectData& data, int draftClass) {
    return std::min(draftClass - 1, data.data->league.lastFinishedSeason().value_or(0));
}

DraftBoard::DraftBoard(std::shared_ptr<const ProspectData> source, int draftClass,
                       std::shared_ptr<const Hindsight> learned, const Task& task)
    : data(std::move(source)), year(draftClass), hindsight(std::move(learned)), prospects(data->classes.of(year)),
      values(value(prospects, task)), hasCombine(std::ranges::any_of(prospects, &Prospect::isInvited)),
      hasDraft(std::ranges::any_of(prospects, [](const Prospect& prospect) { return prospect.pick.has_value(); })) {}

std::shared_ptr<const DraftBoard> DraftBoard::make(const std::shared_ptr<const ProspectData>& data, int year,
                                                   std::uint32_t seed, const Task& task) {
    return std::make_shared<const DraftBoard>(
        data, year, std::make_shared<const Hindsight>(data, lastSeasonBefore(*data, year), seed, task), task);
}

std::vector<StageValues> DraftBoard::value(std::span<const Prospect> some, const Task& task) const {
    return hindsight->hasModel() ? hindsight->model().value(some, data->campus, task)
                                 : std::vector(some.size(), StageValues{missing, missing, missing});
}

Stage DraftBoard::stageBy(Stage wanted) const {
    if (wanted == Stage::Draft && hasDraft) {
        return Stage::Draft;
    }
    return wanted != Stage::College && hasCombine ? Stage::Combine : Stage::College;
}

bool DraftBoard::isRanked(Group group, Stage stage) const {
    return hindsight->hasModel() && isProjected(group) && hindsight->precedents(group, stage).accuracy().beatsChance();
}

Table accuracyTable(const DraftBoard& board, Stage stage, std::optional<Group> only) {
    using enum TableColumn::Type;
    Table table({{"group", "Position"},
                 {"picks", "Past picks", Number},
                 {"correlation", "Rank correlation", Number, 2,
                  "Between the value given without having seen his class, and his Approximate Value in three seasons"},
                 {"ranked", "Ranked", Text, 0, "Only where the order is better than chance"}});
    for (const Group group : board.hindsight->hasModel() ? projectedGroups : std::span<const Group>()) {
        const BoardAccuracy& accuracy = board.hindsight->precedents(group, stage).accuracy();
        if (only.value_or(group) == group) {
            table.add(info(group).code, accuracy.picks, accuracy.correlation,
                      board.isRanked(group, stage) ? "yes" : "no");
        }
    }
    return table;
}

std::string describeAccuracy(const DraftBoard& board, Stage stage, std::optional<Group> group) {
    if (!board.hindsight->hasModel()) {
        return "Nobody is projected or ranked: that takes earlier classes, and their first three NFL seasons. The "
               "order is by last season's college value.";
    }
    std::vector<std::string> ranked;
    std::vector<std::string> unranked;
    for (const Group one : projectedGroups) {
        const float correlation = board.hindsight->precedents(one, stage).accuracy().correlation;
        if (group.value_or(one) == one && board.isRanked(one, stage)) {
            ranked.push_back(std::string(info(one).code) + "\u00A0" + readableNumber(correlation, 2));
        } else if (group.value_or(one) == one) {
            unranked.emplace_back(info(one).plural);
        }
    }
    std::vector<std::string> sentences;
    if (!ranked.empty()) {
        sentences.push_back("Accuracy on the picks of " + board.hindsight->classesSeen() +
                            ", from 0 for chance to 1 for a perfect order: " + join(ranked, ", ") + ".");
    }
    if (!unranked.empty()) {
        sentences.push_back("No rank for " + joinAsProse(unranked) +
                            ": their order has not been shown to beat chance.");
    }
    if (group == Group::OL) {
        sentences.emplace_back(
            "Where his games are not on record, a lineman is ranked on size, drills, awards and school.");
    }
    return join(sentences, " ");
}

} // namespace hashmark
