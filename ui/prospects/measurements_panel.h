#pragma once

#include "ui/charts/plot_view.h"
#include "ui/widgets/controls.h"
#include "usecases/prospects/prospect_card.h"

#include <QLineEdit>

namespace hashmark {

/// A prospect's size and drills beside their percentiles. Typing over one asks what if.
class MeasurementsPanel : public QFrame {
public:
    MeasurementsPanel(const std::function<void()>& onChange, std::function<void(const Measurements&)> onKeep);

    /// Puts the scout's saved figures in the fields.
    void reset(const Measurements& saved);
    /// The same, but only if they have changed, as by Undo. Otherwise what was typed stays.
    void follow(const Measurements& saved);
    /// What the fields say, where they can be read.
    [[nodiscard]] const Measurements& typed() const { return m_typed; }
    void showProfile(std::span<const ProfileEntry> profile, const QString& peers);

private:
    void readFields();

    Measurements m_saved, m_typed;
    std::array<QLineEdit*, measures.size()> m_fields{};
    PlotView* m_chart = new PlotView("Percentiles", 308);
    QLabel* m_note = makeParagraph("caption");
    QString m_error;
    QWidget* m_unsaved = nullptr;
};

} // namespace hashmark
