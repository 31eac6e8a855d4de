#include "ui/prospects/measurements_panel.h"

#include "football/text.h"
#include "ingest/cell_values.h"
#include "ingest/college/scout_sheet.h"
#include "ui/charts/prospect_plots.h"

namespace hashmark {
namespace {

bool areSameMeasurements(const Measurements& one, const Measurements& other) {
    return std::ranges::equal(one.values(), other.values(),
                              [](float a, float b) { return isKnown(a) ? a == b : !isKnown(b); });
}

} // namespace

MeasurementsPanel::MeasurementsPanel(const std::function<void()>& onChange,
                                     std::function<void(const Measurements&)> onKeep) {
    QBoxLayout* fields = column({}, 0);
    // Level with the chart's rows.
    fields->setContentsMargins(0, 12, 0, 24);
    for (std::size_t i = 0; i < measures.size(); ++i) {
        auto* field = m_fields.at(i) = new QLineEdit;
        field->setAccessibleName(qt(measures.at(i).label));
        field->setFixedWidth(92);
        field->setMaxLength(12);
        fields->addLayout(column({Stretch(), field, Stretch()}, 0), 1);
        connect(field, &QLineEdit::textEdited, this, [this, onChange] {
            readFields();
            onChange();
        });
    }
    const auto keep = [this, onKeep = std::move(onKeep)] {
        reset(m_typed);
        onKeep(m_saved);
    };
    const auto undo = [this, onChange] {
        reset(m_saved);
        onChange();
    };
    m_unsaved = grouped(row({makeButton("Keep", "link", keep), makeButton("Undo", "link", undo)}, 2));
    QLabel* heading = makeLabel("heading", "Size and drills");
    heading->setMinimumHeight(26);
    setProperty("role", "panel");
    setLayout(column({row({heading, Stretch(), m_unsaved}), m_note, {row({{m_chart, 1}, fields}), 1}}, 2));
    layout()->setContentsMargins(18, 12, 18, 8);
}

void MeasurementsPanel::reset(const Measurements& saved) {
    m_saved = saved;
    for (std::size_t i = 0; i < measures.size(); ++i) {
        m_fields.at(i)->setText(isKnown(m_saved.values()[i]) ? qt(plainNumber(m_saved.values()[i], 3)) : QString());
    }
    readFields();
}

void MeasurementsPanel::follow(const Measurements& saved) {
    if (!areSameMeasurements(saved, m_saved)) {
        reset(saved);
    }
}

void MeasurementsPanel::readFields() {
    m_error.clear();
    for (std::size_t i = 0; i < measures.size(); ++i) {
        const std::string text = m_fields.at(i)->text().trimmed().toStdString();
        float& value = m_typed.values()[i];
        try {
            value = parseMeasurement(static_cast<Measure>(i), text);
        } catch (const BadCell& error) {
            value = m_saved.values()[i];
            m_error = qt(describeBadCell(measures.at(i).label, text, error.what())) + ".";
        }
    }
    m_unsaved->setVisible(!areSameMeasurements(m_typed, m_saved));
}

void MeasurementsPanel::showProfile(std::span<const ProfileEntry> profile, const QString& peers) {
    m_chart->setPlot(profilePlot(profile));
    m_note->setText(m_error.isEmpty()
                        ? "Percentiles among " + peers + " at past combines. Type a figure to see what if."
                        : m_error);
    for (std::size_t i = 0; i < profile.size(); ++i) {
        m_fields.at(i)->setPlaceholderText(m_fields.at(i)->text().isEmpty() ? qt(profile[i].figure) : QString());
    }
}

} // namespace hashmark
