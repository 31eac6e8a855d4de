#pragma once

#include "turnover/selection.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/segmented.h"

namespace hashmark {

/// Chooses which games and plays count.
class SpanBar : public QWidget {
public:
    explicit SpanBar(const std::function<void()>& onChange);

    /// Starts on the last of them, and on the one before too while that is young.
    void setSeasons(const RatedPlays& plays);
    [[nodiscard]] Span span() const;

private:
    void showChoices();

    QComboBox* m_kind;
    QComboBox* m_firstSeason;
    QComboBox* m_lastSeason;
    QComboBox* m_firstWeek;
    QComboBox* m_lastWeek;
    QComboBox* m_games;
    QLabel* m_to = makeLabel("muted", "to");
    Segmented* m_call;
    QCheckBox* m_playoffs;
    QCheckBox* m_garbageTime;
};

} // namespace hashmark
