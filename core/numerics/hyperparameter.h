#pragma once

#include <cmath>
#include <span>
#include <stdexcept>
#include <string>

namespace hashmark {

/// One setting of a model, described once for the form, the flags and validation.
struct HyperparameterInfo {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    double min;
    double max;
    /// What 0 stands for, where it is allowed besides the range.
    std::string_view zeroMeans;
    bool isWhole = true;
    /// The one preset that reads it, or empty for all.
    std::string_view onlyIn = {};

    /// "a whole number from 1 to 200, or 0 for ...".
    [[nodiscard]] std::string allowed() const;
    [[nodiscard]] bool allows(double value) const;
    /// Throws `std::invalid_argument`, saying what is allowed.
    void check(double value) const;
};

template <class Settings>
struct Hyperparameter : HyperparameterInfo {
    constexpr Hyperparameter(int Settings::* member, HyperparameterInfo about)
        : HyperparameterInfo(about), whole(member) {}
    constexpr Hyperparameter(double Settings::* member, HyperparameterInfo about)
        : HyperparameterInfo(about), real(member) {
        isWhole = false;
    }

    [[nodiscard]] double get(const Settings& settings) const { return isWhole ? settings.*whole : settings.*real; }
    void set(Settings& settings, double value) const {
        check(value);
        if (isWhole) {
            settings.*whole = static_cast<int>(value);
        } else {
            settings.*real = value;
        }
    }

    int Settings::* whole = nullptr;
    double Settings::* real = nullptr;
};

/// The shortest text that reads back as the same number.
std::string exactNumber(double value);

/// The number after "key=" among the words of `text`, or else `otherwise`.
double numberNamed(std::string_view text, std::string_view key, double otherwise);

/// " key=value" for each setting that is not at its default.
template <class Settings>
std::string changedSettings(const Settings& settings) {
    std::string text;
    for (const Hyperparameter<Settings>& parameter : Settings::parameters()) {
        if (const double value = parameter.get(settings); value != parameter.get({})) {
            text += " " + std::string(parameter.key) + "=" + exactNumber(value);
        }
    }
    return text;
}

/// Reads what `changedSettings` wrote.
template <class Settings>
Settings readSettings(std::string_view text) {
    Settings settings;
    for (const Hyperparameter<Settings>& parameter : Settings::parameters()) {
        parameter.set(settings, numberNamed(text, parameter.key, parameter.get(settings)));
    }
    return settings;
}

} // namespace hashmark
