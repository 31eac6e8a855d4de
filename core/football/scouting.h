#pragma once

#include "football/records.h"

/// What is measured of a prospect, and what a scout keeps about him.
namespace hashmark {

enum class Measure : std::uint8_t { Height, Weight, Forty, Bench, Vertical, BroadJump, Cone, Shuttle };

struct MeasureInfo {
    std::string_view key, label, unit;
    /// What a sheet may call it, without spaces or signs.
    std::string_view spellings;
    float min, max;
    int decimals;
    /// A difference between two men that is more than noise: about a position's standard deviation.
    float realGap;
    bool isLowerBetter = false;
};

inline constexpr auto measures = std::to_array<MeasureInfo>({
    {"height", "Height", "in", "height ht hgt heightin", 60, 86, 1, 2},
    {"weight", "Weight", "lb", "weight wt wgt weightlb", 130, 450, 0, 15},
    {"forty", "40-yard dash", "s", "forty 40 40yd 40yard 40time 40yarddash 40yddash", 4, 6.5F, 2, 0.1F, true},
    {"bench", "Bench press", "reps", "bench benchpress benchreps", 0, 60, 0, 5},
    {"vertical", "Vertical jump", "in", "vertical vert verticaljump vj", 15, 50, 1, 3},
    {"broad_jump", "Broad jump", "in", "broadjump broad bj", 70, 150, 0, 6},
    {"cone", "Three-cone drill", "s", "cone 3cone threecone 3conedrill threeconedrill", 6, 9.5F, 2, 0.2F, true},
    {"shuttle", "Shuttle", "s", "shuttle shortshuttle 20ydshuttle 20ss", 3.5F, 6, 2, 0.15F, true},
});

using Measurements = Line<Measure, measures.size()>;

inline Measurements measurementsOf(const PlayerRecord& row) {
    Measurements values;
    std::ranges::copy(std::array{numberOrMissing(row.height), numberOrMissing(row.weight), numberOrMissing(row.forty),
                                 numberOrMissing(row.bench), numberOrMissing(row.vertical),
                                 numberOrMissing(row.broadJump), numberOrMissing(row.cone),
                                 numberOrMissing(row.shuttle)},
                      values.values().begin());
    return values;
}

inline constexpr auto prospectStatuses =
    std::to_array<std::string_view>({"senior", "declared", "undecided", "returning"});

/// Whom a piece of the user's work is about. The name finds him again if the id is ever lost.
struct Anchor {
    std::string id, name;
};

struct ScoutNote {
    static constexpr std::string_view table = "player_notes";

    std::string id, name, note;
    std::optional<float> grade;
    /// One of `prospectStatuses`, or empty.
    std::string status;
    /// The scout's own, which outrank any other.
    Measurements measured;
    /// Only of a prospect whom he added himself.
    std::optional<int> draftClass;
    std::string position, school;

    static void fields(auto&& field) {
        using R = ScoutNote;
        field("anchor_id", &R::id, rules::any);
        field("anchor_name", &R::name, rules::any);
        field("note", &R::note, rules::any);
        field("grade", &R::grade, rules::any);
        field("status", &R::status, rules::any);
        field("measurements", &R::measured, rules::any);
        field("class", &R::draftClass, rules::any);
        field("pos", &R::position, rules::any);
        field("school", &R::school, rules::any);
    }
};

} // namespace hashmark
