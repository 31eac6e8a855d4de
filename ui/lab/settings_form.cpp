#include "ui/lab/settings_form.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>

namespace hashmark {

std::optional<double> SettingsForm::Field::value() const {
    bool isNumber = false;
    const double number = edit->text().trimmed().isEmpty() ? 0 : edit->text().replace(u',', u'.').toDouble(&isNumber);
    return (isNumber || edit->text().trimmed().isEmpty()) && about->allows(number) ? std::optional(number)
                                                                                   : std::nullopt;
}

void SettingsForm::addField(const HyperparameterInfo& about, const QString& prefix) {
    if (layout() == nullptr) {
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(14);
        grid->setColumnMinimumWidth(0, 150);
        grid->setColumnStretch(2, 1);
    }
    const Field& field =
        m_fields.emplace_back(Field{&about, makeLabel("", qt(about.label)), new QLineEdit, makeParagraph("caption")});
    field.edit->setAccessibleName(prefix + qt(about.label));
    field.edit->setPlaceholderText(qt(about.zeroMeans));
    field.edit->setFixedWidth(170);
    field.edit->setMaxLength(20);
    field.label->setBuddy(field.edit);
    for (int column = 0; QWidget * widget : std::initializer_list<QWidget*>{field.label, field.edit, field.help}) {
        static_cast<QGridLayout*>(layout())->addWidget(widget, static_cast<int>(m_fields.size()), column++);
    }
    connect(field.edit, &QLineEdit::textEdited, this, [this] {
        check();
        m_changed();
    });
}

void SettingsForm::check() {
    for (const Field& field : m_fields) {
        field.help->setText(
            qt(field.value() ? std::string(field.about->help) : "It must be " + field.about->allowed()));
        field.help->setStyleSheet(field.value() ? QString() : "color: " + colours().bad.name());
    }
}

void SettingsForm::showOnly(const std::function<bool(const HyperparameterInfo&)>& isRead) {
    for (const Field& field : m_fields) {
        for (QWidget* widget : std::initializer_list<QWidget*>{field.label, field.edit, field.help}) {
            widget->setVisible(isRead(*field.about));
        }
    }
}

bool SettingsForm::isValid() const {
    return std::ranges::all_of(m_fields,
                               [&](const Field& field) { return !field.edit->isVisibleTo(this) || field.value(); });
}

} // namespace hashmark
