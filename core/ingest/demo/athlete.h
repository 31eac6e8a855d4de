#pragma once

#include "football/records.h"
#include "ingest/demo/names.h"

namespace hashmark::demo {

/// A position on every roster.
struct Slot {
    Group group;
    std::string_view label;
    std::size_t starters;
    std::size_t places;
    /// The planted ageing: ability rises to this age, then falls by `decline` times the square of the years since.
    int peakAge;
    double decline;
    double height, weight, forty;
};

/// One for each projected group, in their order.
std::span<const Slot> rosterSlots();

/// What age adds to ability: zero at the peak, negative elsewhere.
double ageEffect(const Slot& slot, int age);

/// An invented player. Ability is in standard deviations of talent among those who enter the league.
struct Athlete {
    Athlete(const Slot& position, int season, std::size_t serial, Names& names, Random& random);

    [[nodiscard]] int age(int season) const { return season - birthYear; }
    /// Ages him, lets his form drift and clears his statistics.
    void beginSeason(int season, Random& random);

    const Slot* slot;
    PlayerRecord bio;
    int birthYear;
    double talent;
    /// How much he runs, for a quarterback, or catches, for a back.
    double style;
    double form = 0;
    double ability = 0;
    int weeksOut = 0;
    StatLine stats;
};

} // namespace hashmark::demo
