#include "ui/turnovers/situation_tab.h"

#include "usecases/turnovers/play_lists.h"
#include "usecases/turnovers/previews.h"

namespace hashmark {

SituationTab::SituationTab(TurnoverContext context)
    : TurnoverTab(std::move(context)), m_down(new Segmented({"1st", "2nd", "3rd", "4th"}, [this] { refresh(); })),
      m_toGo(makeNumber("Yards to go", 1, 40, 7)), m_toGoal(makeNumber("Yards to the goal", 1, 99, 60)),
      m_quarter(new Segmented({"1", "2", "3", "4", "OT"}, [this] { refresh(); })),
      m_minutes(makeNumber("Minutes", 0, 15, 4)), m_seconds(makeNumber("Seconds", 0, 59, 0)),
      m_lead(makeNumber("Lead", -50, 50, -3)), m_similar(makeButton("Real plays like this", "link", [this] {
          this->context().openPlays("Plays like " + qt(describeDown(situation()) + ", " + describeClock(situation())),
                                    similarSnaps(plays().book(), situation()));
      })) {
    m_down->setCurrent(2);
    m_quarter->setCurrent(3);
    m_seconds->setSingleStep(5);
    m_lead->setToolTip(plainToolTip("The offence's points less the defence's"));
    const auto labelled = [](const QString& name, QWidget* control) {
        return column({makeLabel("caption", name), control}, 3);
    };
    setLayout(column(
        {framed(row({labelled("Down", m_down), labelled("Yards to go", m_toGo), labelled("Yards to the goal", m_toGoal),
                     labelled("Quarter", m_quarter), labelled("Minutes", m_minutes), labelled("Seconds", m_seconds),
                     labelled("Lead", m_lead), Stretch()},
                    18)),
         m_summary, m_figures,
         framed(column(
             {row({makeLabel("heading", "Why the risk differs from the usual"), Stretch(), m_similar}), {m_causes, 1}},
             4)),
         Stretch()},
        12));
}

QSpinBox* SituationTab::makeNumber(const QString& name, int min, int max, int value) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(min, max);
    box->setValue(value);
    box->setMinimumWidth(70);
    connect(box, &QSpinBox::valueChanged, this, [this] { refresh(); });
    return box;
}

Situation SituationTab::situation() const {
    const auto small = [](int value) { return static_cast<std::int8_t>(value); };
    return Situation{.clock =
                         static_cast<std::int16_t>(std::clamp(60 * m_minutes->value() + m_seconds->value(), 1, 900)),
                     .quarter = small(m_quarter->current() + 1),
                     .lead = small(m_lead->value()),
                     .down = small(m_down->current() + 1),
                     .toGo = small(std::min(m_toGo->value(), m_toGoal->value())),
                     .toGoal = small(m_toGoal->value())};
}

void SituationTab::refresh() {
    const SituationPreview preview = previewSituation(plays(), situation());
    m_summary->setText(qt(preview.summary));
    m_figures->setFigures(preview.figures);
    m_causes->setPlot(causesPlot(preview.outlooks));
}

} // namespace hashmark
