#include "football/stats.h"

namespace hashmark {

std::vector<Stat> allStats() {
    std::vector<Stat> stats(catalogue::rows.size());
    for (std::size_t i = 0; i < stats.size(); ++i) {
        stats[i] = static_cast<Stat>(i);
    }
    return stats;
}

std::vector<Stat> statsOf(Group group) {
    std::vector<Stat> stats = allStats();
    std::erase_if(stats, [&](Stat stat) { return !info(stat).groups.contains(group); });
    return stats;
}

std::vector<Stat> headlineStats(Group group) {
    switch (group) {
    case Group::QB:
        return {"pass_yds"_stat, "pass_td"_stat, "pass_int"_stat, "rush_yds"_stat, "av"_stat};
    case Group::RB:
        return {"rush_yds"_stat, "rush_td"_stat, "rec"_stat, "rec_yds"_stat, "av"_stat};
    case Group::WR:
    case Group::TE:
        return {"rec_yds"_stat, "rec"_stat, "rec_td"_stat, "targets"_stat, "av"_stat};
    case Group::OL:
        return {"games_started"_stat, "av"_stat};
    case Group::DL:
        return {"tackles_solo"_stat, "sacks"_stat, "tfl"_stat, "qb_hits"_stat, "av"_stat};
    case Group::Edge:
        return {"sacks"_stat, "tackles_solo"_stat, "tfl"_stat, "qb_hits"_stat, "av"_stat};
    case Group::LB:
        return {"tackles_solo"_stat, "sacks"_stat, "tfl"_stat, "def_int"_stat, "av"_stat};
    case Group::CB:
        return {"pass_defended"_stat, "def_int"_stat, "tackles_solo"_stat, "av"_stat};
    case Group::S:
        return {"tackles_solo"_stat, "def_int"_stat, "pass_defended"_stat, "av"_stat};
    case Group::K:
        return {"fgm"_stat, "fga"_stat, "xpm"_stat, "fg_long"_stat, "av"_stat};
    case Group::P:
        return {"punt_yds"_stat, "punts"_stat, "punt_long"_stat, "av"_stat};
    case Group::LS:
    case Group::Unknown:
        break;
    }
    return {"games"_stat, "av"_stat};
}

std::vector<Stat> partsOf(Stat total) {
    if (total == "fga"_stat) {
        return {"fga_0_19"_stat, "fga_20_29"_stat, "fga_30_39"_stat, "fga_40_49"_stat, "fga_50_plus"_stat};
    }
    if (total == "fgm"_stat) {
        return {"fgm_0_19"_stat, "fgm_20_29"_stat, "fgm_30_39"_stat, "fgm_40_49"_stat, "fgm_50_plus"_stat};
    }
    return {};
}

StatLine blankSeason() {
    StatLine line;
    for (const Stat stat : allStats()) {
        line[stat] = info(stat).isVolume() ? 0 : missing;
    }
    return line;
}

void addStint(StatLine& total, const StatLine& stint) {
    static const std::vector<Stat> stats = allStats();
    for (const Stat stat : stats) {
        const bool isMaximum = info(stat).kind == StatKind::Longest || info(stat).kind == StatKind::Honour;
        total[stat] = isMaximum ? std::fmax(total[stat], stint[stat]) : total[stat] + stint[stat];
    }
}

} // namespace hashmark
