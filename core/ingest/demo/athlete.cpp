#include "ingest/demo/athlete.h"

namespace hashmark::demo {
namespace {

constexpr auto lineUp = std::to_array<Slot>({
    {Group::QB, "QB", 1, 3, 29, 0.018, 75, 222, 4.82},
    {Group::RB, "RB", 1, 3, 25, 0.040, 71, 214, 4.53},
    {Group::WR, "WR", 3, 5, 26, 0.028, 73, 200, 4.48},
    {Group::TE, "TE", 1, 3, 27, 0.028, 77, 253, 4.75},
    {Group::OL, "OL", 5, 8, 28, 0.028, 77, 312, 5.22},
    {Group::DL, "DT", 2, 4, 27, 0.028, 75, 304, 5.08},
    {Group::Edge, "DE", 2, 4, 27, 0.026, 76, 264, 4.76},
    {Group::LB, "ILB", 3, 5, 26, 0.028, 73, 238, 4.68},
    {Group::CB, "CB", 2, 4, 26, 0.032, 71, 192, 4.47},
    {Group::S, "S", 2, 4, 27, 0.032, 72, 206, 4.54},
    {Group::K, "K", 1, 1, 30, 0.012, 72, 198, 4.90},
    {Group::P, "P", 1, 1, 30, 0.012, 74, 212, 4.90},
});

int roundedNormal(Random& random, double mean, double deviation) {
    return static_cast<int>(std::lround(random.normal(mean, deviation)));
}

std::string twoDigits(std::size_t number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

} // namespace

std::span<const Slot> rosterSlots() {
    return lineUp;
}

double ageEffect(const Slot& slot, int age) {
    const double years = age - slot.peakAge;
    return years < 0 ? -0.9 * std::pow(years / (slot.peakAge - 21), 2) : -slot.decline * years * years;
}

Athlete::Athlete(const Slot& position, int season, std::size_t serial, Names& names, Random& random)
    : slot(&position), birthYear(season - 21 - random.binomial(3, 0.5)), talent(random.normal()),
      style(std::exp(random.normal(0, 0.45))) {
    bio.player = makePlayerId(IdScheme::Table, "demo-" + std::to_string(serial));
    bio.name = names.person();
    bio.college = names.college();
    bio.birthDate = std::to_string(birthYear) + "-" + twoDigits(1 + random.below(12));
    bio.birthDate += "-" + twoDigits(1 + random.below(28));
    bio.careerPosition = position.label;
    bio.firstSeason = season;
    bio.height = roundedNormal(random, position.height, 1.6);
    bio.weight = roundedNormal(random, position.weight + 4 * (*bio.height - position.height), 8);
    bio.forty = static_cast<float>(roundedNormal(random, 100 * position.forty - 2 * talent, 8)) / 100;
}

void Athlete::beginSeason(int season, Random& random) {
    form = random.normal(0.65 * form, 0.38);
    ability = talent + ageEffect(*slot, age(season)) + form;
    weeksOut = 0;
    for (const Stat stat : allStats()) {
        stats[stat] = info(stat).kind == StatKind::Longest ? missing : 0;
    }
}

} // namespace hashmark::demo
