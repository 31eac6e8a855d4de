#pragma once

#include "football/group.h"

#include <span>
#include <string>

namespace hashmark {

/// MAYFIELD's hyperparameters. `hyperparameters()` has each one's range and meaning.
struct ProjectionSettings {
    int neighbours = 0;
    int window = 3;
    int horizons = 3;
    int hashTables = 0;
    double span = 0;
    double alpha = 0;
    int evaluations = 64;
    double condition = 2;

    /// The preset and what differs from it, such as "paper neighbours=30".
    [[nodiscard]] std::string text() const;
    /// Reads what `text` wrote. Settings that it does not name keep their defaults.
    static ProjectionSettings fromText(std::string_view text);

    /// K for a group and horizon: the chosen one, or else the paper's Table 1.
    [[nodiscard]] std::size_t neighboursFor(Group group, int horizon) const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(neighbours, window, horizons, hashTables, span, alpha, evaluations, condition);
    }
};

struct Hyperparameter {
    std::string_view key;
    std::string_view help;
    double min;
    double max;
    /// What 0 stands for, where it is allowed besides the range.
    std::string_view zeroMeans;
    /// One of these two is set.
    int ProjectionSettings::* whole = nullptr;
    double ProjectionSettings::* real = nullptr;

    [[nodiscard]] double get(const ProjectionSettings& settings) const;
    /// Throws `std::invalid_argument`, saying what is allowed.
    void set(ProjectionSettings& settings, double value) const;
    /// "1 to 200, or 0 for ...".
    [[nodiscard]] std::string allowed() const;
};

std::span<const Hyperparameter> hyperparameters();

} // namespace hashmark
