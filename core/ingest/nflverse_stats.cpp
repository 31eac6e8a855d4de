#include "ingest/nflverse_stats.h"

#include "football/text.h"

namespace hashmark {
namespace {

/// Each statistic is the sum of the columns between "+". Spaces separate a column's names, new and old. The first
/// recipe of which the file has any column is used.
constexpr auto recipes = std::to_array<std::pair<Stat, std::string_view>>({
    {"pass_cmp"_stat, "completions"},
    {"pass_att"_stat, "attempts"},
    {"pass_yds"_stat, "passing_yards"},
    {"pass_td"_stat, "passing_tds"},
    {"pass_int"_stat, "passing_interceptions interceptions"},
    {"pass_sacked"_stat, "sacks_suffered sacks"},
    {"pass_sack_yds"_stat, "sack_yards_lost sack_yards"},
    {"rush_att"_stat, "carries"},
    {"rush_yds"_stat, "rushing_yards"},
    {"rush_td"_stat, "rushing_tds"},
    {"targets"_stat, "targets"},
    {"rec"_stat, "receptions"},
    {"rec_yds"_stat, "receiving_yards"},
    {"rec_td"_stat, "receiving_tds"},
    {"fumbles"_stat, "fumbles_total"},
    {"fumbles"_stat, "sack_fumbles+rushing_fumbles+receiving_fumbles+def_fumbles"},
    {"fum_rec"_stat, "fumble_recovery_own+fumble_recovery_opp"},
    {"fum_rec_yds"_stat, "fumble_recovery_yards_own+fumble_recovery_yards_opp"},
    {"fum_rec_td"_stat, "fumble_recovery_tds"},
    {"two_pt_made"_stat, "rushing_2pt_conversions+receiving_2pt_conversions"},
    {"punt_ret"_stat, "punt_returns"},
    {"punt_ret_yds"_stat, "punt_return_yards"},
    {"kick_ret"_stat, "kickoff_returns"},
    {"kick_ret_yds"_stat, "kickoff_return_yards"},
    {"def_int"_stat, "def_interceptions"},
    {"def_int_yds"_stat, "def_interception_yards"},
    {"def_int_td"_stat, "def_tds"},
    {"pass_defended"_stat, "def_pass_defended"},
    {"fum_forced"_stat, "def_fumbles_forced"},
    {"sacks"_stat, "def_sacks"},
    {"tackles_comb"_stat, "def_tackles_solo+def_tackles_with_assist+def_tackle_assists"},
    {"tackles_solo"_stat, "def_tackles_solo+def_tackles_with_assist"},
    {"tackles_ast"_stat, "def_tackle_assists"},
    {"tfl"_stat, "def_tackles_for_loss"},
    {"qb_hits"_stat, "def_qb_hits"},
    {"safeties"_stat, "def_safeties"},
    {"fga"_stat, "fg_att"},
    {"fgm"_stat, "fg_made"},
    {"fga_0_19"_stat, "fg_made_0_19+fg_missed_0_19"},
    {"fgm_0_19"_stat, "fg_made_0_19"},
    {"fga_20_29"_stat, "fg_made_20_29+fg_missed_20_29"},
    {"fgm_20_29"_stat, "fg_made_20_29"},
    {"fga_30_39"_stat, "fg_made_30_39+fg_missed_30_39"},
    {"fgm_30_39"_stat, "fg_made_30_39"},
    {"fga_40_49"_stat, "fg_made_40_49+fg_missed_40_49"},
    {"fgm_40_49"_stat, "fg_made_40_49"},
    {"fga_50_plus"_stat, "fg_made_50_59+fg_made_60+fg_missed_50_59+fg_missed_60"},
    {"fgm_50_plus"_stat, "fg_made_50_59+fg_made_60"},
    {"fg_long"_stat, "fg_long"},
    {"xpa"_stat, "pat_att"},
    {"xpm"_stat, "pat_made"},
    {"punts"_stat, "pt_att"},
    {"punt_yds"_stat, "pt_yards"},
    {"punt_long"_stat, "pt_long"},
    {"punts_blocked"_stat, "pt_blocked"},
});

} // namespace

NflverseStats::NflverseStats(const Header& header)
    : m_blockedKicks(header, "fg_blocked_list"), m_returnTouchdowns(header, "special_teams_tds") {
    for (const auto& [stat, recipe] : recipes) {
        Sum sum{stat, {}};
        for (const std::string_view names : split(recipe, "+")) {
            sum.fields.emplace_back(header, names);
        }
        std::erase_if(sum.fields, [](const Field& field) { return !field.exists(); });
        if (!sum.fields.empty() && !std::ranges::contains(m_sums, stat, &Sum::stat)) {
            m_sums.push_back(std::move(sum));
        }
    }
}

StatLine NflverseStats::read(const Row& row, int season) const {
    StatLine line;
    for (const auto& [stat, fields] : m_sums) {
        for (const Field& field : fields) {
            if (const std::optional<float> value = field.number(row, info(stat).isWhole(), -2000, 20'000)) {
                line[stat] = (isKnown(line[stat]) ? line[stat] : 0) + *value;
            }
        }
    }
    line["pass_sack_yds"_stat] = std::abs(line["pass_sack_yds"_stat]);
    line["def_int_td"_stat] = std::min(line["def_int_td"_stat], line["def_int"_stat]);
    // In these seasons an incomplete pass names no receiver.
    line["targets"_stat] = season >= 2003 && season <= 2008 ? missing : line["targets"_stat];
    m_blockedKicks.read(row, [&](std::string_view distances) {
        for (const std::string_view distance : split(distances, ";")) {
            const auto yards = static_cast<int>(parseInRange(distance, row.separator, true, 0, 110));
            ++line[partsOf("fga"_stat)[static_cast<std::size_t>(std::clamp(yards / 10 - 1, 0, 4))]];
        }
        return true;
    });
    // The file does not say which kind of return scored: it is taken to be the one with the longer average.
    if (const std::optional<int> touchdowns = m_returnTouchdowns.whole(row, 0, 99);
        touchdowns && isKnown(line["punt_ret"_stat])) {
        const auto surplus = [&](Stat returns, Stat yards, float usual) {
            return line[returns] > 0 ? line[yards] - usual * line[returns] : -1e6F;
        };
        const bool onPunts =
            surplus("punt_ret"_stat, "punt_ret_yds"_stat, 8) > surplus("kick_ret"_stat, "kick_ret_yds"_stat, 22);
        line["punt_ret_td"_stat] = onPunts ? std::min(static_cast<float>(*touchdowns), line["punt_ret"_stat]) : 0;
        line["kick_ret_td"_stat] = onPunts ? 0 : std::min(static_cast<float>(*touchdowns), line["kick_ret"_stat]);
    }
    return line;
}

} // namespace hashmark
