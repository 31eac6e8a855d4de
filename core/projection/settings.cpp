#include "projection/settings.h"

#include "football/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <stdexcept>

namespace hashmark {
namespace {

using S = ProjectionSettings;

constexpr auto table = std::to_array<Hyperparameter>({
    {"neighbours", "K, the past players behind each projection", 1, 200, "the paper's Table 1", &S::neighbours},
    {"window", "Y, the seasons in a career segment", 1, 5, "", &S::window},
    {"horizons", "u, the seasons ahead to project", 1, 3, "", &S::horizons},
    {"hash-tables", "T, the tables of the approximate (LSH) search; the paper uses 20", 1, 200, "exact search",
     &S::hashTables},
    {"span", "B, the share of cases in each local LOESS fit", 0.01, 1, "cross-validation", nullptr, &S::span},
    {"alpha", "How much more the features that predict count in a distance", 1, 1e9, "a learned value", nullptr,
     &S::alpha},
    {"evaluations", "The budget of CMA-ES for each model", 1, 10'000, "", &S::evaluations},
    {"condition", "The most that whitening may favour one direction over another, as a ratio of variances", 1.01, 1000,
     "", nullptr, &S::condition},
});

/// Table 1 of the paper, by group and horizon.
constexpr std::array<std::array<std::size_t, 3>, projectedGroups.size()> publishedNeighbours{{
    {15, 15, 15},
    {20, 40, 35},
    {15, 45, 50},
    {45, 50, 45},
    {50, 40, 50},
    {30, 30, 25},
    {15, 15, 25},
    {20, 20, 40},
    {25, 40, 45},
    {20, 45, 50},
    {10, 10, 45},
    {45, 50, 50},
}};

} // namespace

std::span<const Hyperparameter> hyperparameters() {
    return table;
}

double Hyperparameter::get(const ProjectionSettings& settings) const {
    return whole != nullptr ? settings.*whole : settings.*real;
}

void Hyperparameter::set(ProjectionSettings& settings, double value) const {
    const bool inRange = (value >= min && value <= max) || (value == 0 && !zeroMeans.empty());
    if (!inRange || (whole != nullptr && value != std::trunc(value))) {
        throw std::invalid_argument(std::string(key) + " must be " + allowed());
    }
    if (whole != nullptr) {
        settings.*whole = static_cast<int>(value);
    } else {
        settings.*real = value;
    }
}

std::string Hyperparameter::allowed() const {
    return (whole != nullptr ? "a whole number from " : "from ") + plainNumber(min, 2) + " to " + plainNumber(max, 2) +
           (zeroMeans.empty() ? "" : ", or 0 for " + std::string(zeroMeans));
}

std::string ProjectionSettings::text() const {
    std::string text = "paper";
    for (const Hyperparameter& parameter : table) {
        if (const double value = parameter.get(*this); value != parameter.get({})) {
            text += " " + std::string(parameter.key) + "=" + plainNumber(value, 9);
        }
    }
    return text;
}

ProjectionSettings ProjectionSettings::fromText(std::string_view text) {
    ProjectionSettings settings;
    for (const std::string_view word : split(text, " ")) {
        const auto* parameter = std::ranges::find(table, word.substr(0, word.find('=')), &Hyperparameter::key);
        if (parameter != table.end() && word.size() > parameter->key.size()) {
            double value = parameter->get(settings);
            std::from_chars(word.data() + parameter->key.size() + 1, word.data() + word.size(), value);
            parameter->set(settings, value);
        }
    }
    return settings;
}

std::size_t ProjectionSettings::neighboursFor(Group group, int horizon) const {
    return neighbours > 0
               ? static_cast<std::size_t>(neighbours)
               : publishedNeighbours.at(static_cast<std::size_t>(group)).at(static_cast<std::size_t>(horizon - 1));
}

} // namespace hashmark
