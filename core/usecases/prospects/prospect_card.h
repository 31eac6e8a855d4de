#pragma once

#include "usecases/key_figure.h"
#include "usecases/prospects/draft_board.h"

namespace hashmark {

/// A prospect, with whichever measurements are to count, as his board sees him at one stage.
struct ProspectView {
    ProspectView(const DraftBoard& his, Prospect who, Stage wanted);

    [[nodiscard]] float value() const { return values.at(static_cast<std::size_t>(stage)); }
    [[nodiscard]] bool isProjected() const { return isKnown(value()) && hashmark::isProjected(prospect.group); }
    /// All are empty or missing unless he is projected.
    [[nodiscard]] Odds odds() const;
    [[nodiscard]] Forecast forecast() const;
    [[nodiscard]] std::vector<Lookalike> lookalikes() const;

    const DraftBoard& board;
    Prospect prospect;
    Stage stage;
    StageValues values;
};

/// One line of a percentile profile.
struct ProfileEntry {
    std::string label;
    /// Empty and missing for what was not measured.
    std::string figure;
    float percentile = missing;
};

std::string measurementText(Measure measure, float value);
/// In the order of `measures`.
std::vector<ProfileEntry> profileOf(const MeasureNorms& norms, Group group, const Measurements& values);

struct ProspectCard {
    std::string role, outlook, happened, unknown;
    std::vector<KeyFigure> figures;
    std::vector<ProfileEntry> profile;
    /// Each second table has the shape of the first, and holds its second lines.
    Table college, translated;
    Table projection, ranges;
    Table comparables;
};

ProspectCard makeProspectCard(const ProspectView& view);

/// A row for each college season, with each of `stats` raw and translated.
Table collegeTable(const ProspectData& data, const Prospect& prospect, std::span<const Stat> stats);
/// Those of his position that any of his seasons records.
std::vector<Stat> collegeStatsOf(const Prospect& prospect);

Table lookalikesTable(const ProspectView& view);

/// "Pick 12: 24 AV in three seasons, a starter".
std::string describeOutcome(const Prospect& prospect, const League& league);

} // namespace hashmark
