#pragma once

#include "prospects/lookalikes.h"
#include "prospects/precedents.h"
#include "usecases/prospects/prospect_data.h"

#include <deque>
#include <mutex>

namespace hashmark {

/// The model that learned through one season, and the past prospects by which its values are read.
class Hindsight {
public:
    /// Trains the model if the database has none that fits, and keeps it.
    Hindsight(std::shared_ptr<const ProspectData> data, int through, std::uint32_t seed, const Task& task = {});
    Hindsight(const Hindsight&) = delete;
    Hindsight& operator=(const Hindsight&) = delete;

    /// False if too few classes came before. Nothing else may be asked then.
    [[nodiscard]] bool hasModel() const { return !m_past.empty(); }
    [[nodiscard]] const ProspectModel& model() const { return m_model; }
    /// The classes whose three seasons it has seen.
    [[nodiscard]] std::string classesSeen() const;
    [[nodiscard]] const Precedents& precedents(Group group, Stage stage) const {
        return *m_precedents.at(indexOf(group, stage));
    }
    /// Of a stage before the draft. They are made when first asked for, since those of all positions are large.
    [[nodiscard]] const Lookalikes& lookalikes(Group group, Stage stage) const;

private:
    static std::size_t indexOf(Group group, Stage stage) {
        return static_cast<std::size_t>(group) * everyStage.size() + static_cast<std::size_t>(stage);
    }

    void keep(std::span<const Prospect> past);

    std::shared_ptr<const ProspectData> m_data;
    std::vector<const Prospect*> m_past;
    /// The few past prospects who stood otherwise then than in the data's own classes.
    std::deque<Prospect> m_changed;
    ProspectModel m_model;
    std::vector<std::optional<Precedents>> m_precedents;
    mutable std::mutex m_lookalikesTurn;
    mutable std::map<std::pair<Group, Stage>, Lookalikes> m_lookalikes;
};

/// The last season that a class's model may learn from: the one before its draft, if that is finished.
int lastSeasonBefore(const ProspectData& data, int draftClass);

/// One class, and what the model says of each member at each stage.
struct DraftBoard {
    DraftBoard(std::shared_ptr<const ProspectData> source, int draftClass, std::shared_ptr<const Hindsight> learned,
               const Task& task = {});

    /// With the model that it would have had before its draft.
    static std::shared_ptr<const DraftBoard> make(const std::shared_ptr<const ProspectData>& data, int year,
                                                  std::uint32_t seed, const Task& task = {});

    /// Missing without a model.
    [[nodiscard]] std::vector<StageValues> value(std::span<const Prospect> some, const Task& task = {}) const;
    /// The latest stage that the class has reached and that is not after `wanted`.
    [[nodiscard]] Stage stageBy(Stage wanted) const;
    [[nodiscard]] bool isRanked(Group group, Stage stage) const;

    std::shared_ptr<const ProspectData> data;
    int year;
    std::shared_ptr<const Hindsight> hindsight;
    std::span<const Prospect> prospects;
    /// In the order of `prospects`, without the scout's own measurements.
    std::vector<StageValues> values;
    bool hasCombine, hasDraft;
};

/// A row for one position, or for each.
Table accuracyTable(const DraftBoard& board, Stage stage, std::optional<Group> only = {});
/// The same in a sentence.
std::string describeAccuracy(const DraftBoard& board, Stage stage, std::optional<Group> group);

} // namespace hashmark
