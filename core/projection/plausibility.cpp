#include "projection/plausibility.h"

namespace hashmark {
namespace {

StatForecast* find(std::vector<StatForecast>& line, std::optional<Stat> stat) {
    const auto found = std::ranges::find(line, stat, &StatForecast::stat);
    return found != line.end() ? &*found : nullptr;
}

void clampToRange(StatForecast& forecast, int seasonLength) {
    const StatInfo& about = info(forecast.stat);
    const float low = forecast.stat == "games"_stat ? 1 : 0;
    float high = about.kind == StatKind::Honour ? 1 : std::numeric_limits<float>::max();
    high = about.kind == StatKind::Games ? static_cast<float>(seasonLength) : high;
    const float unitsPerWhole = about.isWhole() ? 1 : 2;
    forecast.mean = std::clamp(forecast.mean, low, high);
    for (float& value : forecast.total) {
        value = std::round(std::clamp(value, low, high) * unitsPerWhole) / unitsPerWhole;
    }
    for (float& value : forecast.perGame) {
        value = std::max(value, 0.0F);
    }
    std::ranges::sort(forecast.total);
    std::ranges::sort(forecast.perGame);
}

void capBy(StatForecast& part, const StatForecast& whole) {
    part.mean = std::min(part.mean, whole.mean);
    for (std::size_t level = 0; level < quantileLevels.size(); ++level) {
        part.total[level] = std::min(part.total[level], whole.total[level]);
        part.perGame[level] = std::min(part.perGame[level], whole.perGame[level]);
    }
}

/// The parts of `total`, if the line has them all.
std::vector<StatForecast*> findParts(std::vector<StatForecast>& line, Stat total) {
    std::vector<StatForecast*> parts;
    for (const Stat part : partsOf(total)) {
        parts.push_back(find(line, part));
    }
    return !std::ranges::contains(parts, nullptr) ? parts : std::vector<StatForecast*>();
}

float sumOfMeans(const std::vector<StatForecast*>& parts) {
    float sum = 0;
    for (const StatForecast* part : parts) {
        sum += part->mean;
    }
    return sum;
}

void capEveryPart(std::vector<StatForecast>& line) {
    static const auto ceilings = [] {
        std::array<std::optional<Stat>, catalogue::rows.size()> result;
        std::ranges::transform(catalogue::rows, result.begin(),
                               [](const StatInfo& row) { return statFromKey(row.atMost); });
        return result;
    }();
    for (StatForecast& part : line) {
        for (const StatForecast* whole = &part;
             (whole = find(line, ceilings[static_cast<std::size_t>(whole->stat)])) != nullptr;) {
            capBy(part, *whole);
        }
    }
}

} // namespace

void makePlausible(std::vector<StatForecast>& line, int seasonLength) {
    for (StatForecast& forecast : line) {
        clampToRange(forecast, seasonLength);
    }
    for (const StatForecast& total : line) {
        const std::vector<StatForecast*> parts = findParts(line, total.stat);
        const float sum = sumOfMeans(parts);
        for (StatForecast* part : parts) {
            part->mean *= sum > 0 ? total.mean / sum : 0;
            capBy(*part, total);
        }
    }
    capEveryPart(line);
    // Capping a part can only have lowered the sum, so the totals follow it down.
    for (StatForecast& total : line) {
        if (const std::vector<StatForecast*> parts = findParts(line, total.stat); !parts.empty()) {
            total.mean = sumOfMeans(parts);
        }
    }
}

} // namespace hashmark
