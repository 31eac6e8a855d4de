#pragma once

#include "numerics/hyperparameter.h"

#include <QLabel>
#include <QLineEdit>

namespace hashmark {

/// A field for each of a model's hyperparameters, with its help, and what is wrong with it.
class SettingsForm : public QWidget {
public:
    /// `changed` hears only of the user's edits. `prefix` starts each field's accessible name.
    template <class Settings>
    SettingsForm(std::span<const Hyperparameter<Settings>> parameters, const QString& prefix,
                 std::function<void()> changed)
        : m_changed(std::move(changed)) {
        for (const HyperparameterInfo& about : parameters) {
            addField(about, prefix);
        }
    }

    template <class Settings>
    void write(const Settings& settings) {
        for (std::size_t i = 0; i < m_fields.size(); ++i) {
            const double value = Settings::parameters()[i].get(settings);
            m_fields[i].edit->setText(value == 0 ? QString() : QString::fromStdString(exactNumber(value)));
        }
        check();
    }

    /// Fields that are wrong leave their settings as they were.
    template <class Settings>
    void readInto(Settings& settings) const {
        for (std::size_t i = 0; i < m_fields.size(); ++i) {
            if (const std::optional<double> value = m_fields[i].value()) {
                Settings::parameters()[i].set(settings, *value);
            }
        }
    }

    void showOnly(const std::function<bool(const HyperparameterInfo&)>& isRead);
    /// Of the fields that are shown.
    [[nodiscard]] bool isValid() const;

private:
    struct Field {
        const HyperparameterInfo* about;
        QLabel* label;
        QLineEdit* edit;
        QLabel* help;

        [[nodiscard]] std::optional<double> value() const;
    };

    void addField(const HyperparameterInfo& about, const QString& prefix);
    void check();

    std::function<void()> m_changed;
    std::vector<Field> m_fields;
};

} // namespace hashmark
