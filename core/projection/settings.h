#pragma once

#include "football/group.h"
#include "numerics/hyperparameter.h"

namespace hashmark {

enum class Preset : std::uint8_t { Best, Paper };
inline constexpr auto presetNames = std::to_array<std::string_view>({"best", "paper"});

/// `parameters()` has each one's range and meaning.
struct ProjectionSettings {
    Preset preset = Preset::Best;
    int neighbours = 0;
    int window = 3;
    int horizons = 3;
    int hashTables = 0;
    double span = 0;
    double alpha = 0;
    int evaluations = 64;
    double condition = 2;
    int trees = 600;
    int depth = 3;
    double learningRate = 0.01;
    double subsample = 0.5;
    /// What tuning chose for each group of the preset `paper`: Y, then K for each horizon. Zero where it has not.
    std::array<std::array<int, 4>, projectedGroups.size()> tuned{};

    static std::span<const Hyperparameter<ProjectionSettings>> parameters();

    [[nodiscard]] std::string_view presetName() const { return presetNames.at(static_cast<std::size_t>(preset)); }
    [[nodiscard]] bool reads(const HyperparameterInfo& about) const {
        return about.onlyIn.empty() || about.onlyIn == presetName();
    }

    /// The preset and what differs from it, such as "paper neighbours=30".
    [[nodiscard]] std::string text() const;
    /// Reads what `text` wrote. Settings that it does not name keep their defaults.
    static ProjectionSettings fromText(std::string_view text);

    /// K for a group and horizon: the chosen one, else the tuned one, else the preset's own.
    [[nodiscard]] std::size_t neighboursFor(Group group, int horizon) const;
    [[nodiscard]] int windowFor(Group group) const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(preset, neighbours, window, horizons, hashTables, span, alpha, evaluations, condition);
        archive(trees, depth, learningRate, subsample, tuned);
    }
};

} // namespace hashmark
