#include "projection/settings.h"

#include <algorithm>

namespace hashmark {
namespace {

using S = ProjectionSettings;

// clang-format off
constexpr auto table = std::to_array<Hyperparameter<S>>({
    {&S::neighbours, {"neighbours", "Neighbours (K)", "The past players behind each projection", 1, 200, "the preset's own"}},
    {&S::horizons, {"horizons", "Seasons ahead (u)", "How far ahead to project", 1, 3, ""}},
    {&S::hashTables, {"hash-tables", "Hash tables (T)", "The tables of the approximate (LSH) search; the paper uses 20", 1, 200, "exact search"}},
    {&S::span, {"span", "LOESS span", "The share of cases in each local fit", 0.01, 1, "cross-validation"}},
    {&S::window, {"window", "Segment length (Y)", "The seasons in a career segment", 1, 5, "", true, "paper"}},
    {&S::alpha, {"alpha", "Feature emphasis (\u03B1)", "How much more the features that predict count in a distance", 1, 1e9, "a learned value", false, "paper"}},
    {&S::evaluations, {"evaluations", "CMA-ES budget", "The evaluations of the fitness for each model", 1, 10'000, "", true, "paper"}},
    {&S::condition, {"condition", "Whitening limit", "The most that whitening may favour one direction over another, as a ratio of variances", 1.01, 1000, "", false, "paper"}},
    {&S::trees, {"trees", "Trees", "The boosted trees for each main statistic", 1, 5000, "", true, "best"}},
    {&S::depth, {"depth", "Depth", "The levels of each tree", 1, 6, "", true, "best"}},
    {&S::learningRate, {"learning-rate", "Learning rate", "The step that each tree takes", 0.001, 1, "", false, "best"}},
    {&S::subsample, {"subsample", "Sampling", "The share of rows that each tree sees", 0.01, 1, "", false, "best"}},
});

/// Table 1 of the paper, by group and horizon.
constexpr std::array<std::array<int, 3>, projectedGroups.size()> publishedNeighbours{{
    {15, 15, 15}, {20, 40, 35}, {15, 45, 50}, {45, 50, 45}, {50, 40, 50}, {30, 30, 25},
    {15, 15, 25}, {20, 20, 40}, {25, 40, 45}, {20, 45, 50}, {10, 10, 45}, {45, 50, 50},
}};
// clang-format on

constexpr int neighboursOfBest = 60;

/// "QB.Y", then "QB.K1" and so on.
std::string tunedKey(Group group, std::size_t slot) {
    return std::string(info(group).code) + (slot == 0 ? ".Y" : ".K" + std::to_string(slot));
}

} // namespace

std::span<const Hyperparameter<S>> ProjectionSettings::parameters() {
    return table;
}

std::string ProjectionSettings::text() const {
    // What the preset does not read must not make it another model.
    S read = *this;
    for (const Hyperparameter<S>& parameter : table) {
        if (!reads(parameter)) {
            parameter.set(read, parameter.get({}));
        }
    }
    std::string text = std::string(presetName()) + changedSettings(read);
    for (const Group group : projectedGroups) {
        for (std::size_t slot = 0; const int value : tuned[static_cast<std::size_t>(group)]) {
            text +=
                value > 0 && preset == Preset::Paper ? " " + tunedKey(group, slot) + "=" + std::to_string(value) : "";
            ++slot;
        }
    }
    return text;
}

ProjectionSettings ProjectionSettings::fromText(std::string_view text) {
    auto settings = readSettings<S>(text);
    settings.preset = text.starts_with("paper") ? Preset::Paper : Preset::Best;
    for (const Group group : projectedGroups) {
        for (std::size_t slot = 0; int& value : settings.tuned[static_cast<std::size_t>(group)]) {
            value = static_cast<int>(numberNamed(text, tunedKey(group, slot++), 0));
        }
    }
    return settings;
}

std::size_t ProjectionSettings::neighboursFor(Group group, int horizon) const {
    const auto index = static_cast<std::size_t>(group);
    const int chosen = tuned.at(index).at(static_cast<std::size_t>(horizon));
    const int ofPaper = chosen > 0 ? chosen : publishedNeighbours.at(index).at(static_cast<std::size_t>(horizon - 1));
    const int ofPreset = preset == Preset::Best ? neighboursOfBest : ofPaper;
    return static_cast<std::size_t>(neighbours > 0 ? neighbours : ofPreset);
}

int ProjectionSettings::windowFor(Group group) const {
    if (preset == Preset::Best) {
        return S().window; // `text` leaves it out, so it must not change what is stored under that text.
    }
    const int chosen = tuned.at(static_cast<std::size_t>(group)).front();
    return chosen > 0 ? chosen : window;
}

} // namespace hashmark
