#include "ingest/college/columns.h"

#include "football/schools.h"

namespace hashmark {
namespace {

// clang-format off
constexpr auto statSpellings = std::to_array<std::pair<Stat, std::string_view>>({
    {"games"_stat, "g"},
    {"pass_cmp"_stat, "passingcompletions passingcmp completions"},
    {"pass_att"_stat, "passingatt passingattempts"},
    {"pass_yds"_stat, "passingyds passingyards"},
    {"pass_td"_stat, "passingtd passingtouchdowns"},
    {"pass_int"_stat, "passingint"},
    {"rush_att"_stat, "rushingcar rushingatt rushingattempts"},
    {"rush_yds"_stat, "rushingyds rushingyards"},
    {"rush_td"_stat, "rushingtd rushingtouchdowns"},
    {"rec"_stat, "receivingrec receptions"},
    {"rec_yds"_stat, "receivingyds receivingyards"},
    {"rec_td"_stat, "receivingtd receivingtouchdowns"},
    {"fumbles"_stat, "fumblesfum"},
    {"fum_rec"_stat, "fumblesrec fumblesfr fumblesrecovered"},
    {"fum_forced"_stat, "fumblesforced fumblesff"},
    {"tackles_comb"_stat, "tackles defensivetot tacklestot totaltackles"},
    {"tackles_solo"_stat, "defensivesolo solotackles"},
    {"tfl"_stat, "tacklesforloss defensivetfl tacklesloss"},
    {"sacks"_stat, "defensivesacks tacklessk"},
    {"pass_defended"_stat, "passbreakups defensivepd defintpd passesdefended"},
    {"def_int"_stat, "interceptionsint defintint"},
    {"def_int_yds"_stat, "interceptionsyds interceptionyards"},
    {"def_int_td"_stat, "interceptionstd interceptiontouchdowns"},
    {"fgm"_stat, "fgmade kickingfgm fieldgoalsmade"},
    {"fga"_stat, "fgatt kickingfga fieldgoalattempts"},
    {"xpm"_stat, "xpmade kickingxpm extrapointsmade"},
    {"xpa"_stat, "xpatt kickingxpa extrapointattempts"},
    {"punts"_stat, "puntingno puntingpunts"},
    {"punt_yds"_stat, "puntingyds puntyards"},
    {"kick_ret"_stat, "kickreturnsno kickreturns"},
    {"kick_ret_yds"_stat, "kickreturnsyds kickreturnyards"},
    {"kick_ret_td"_stat, "kickreturnstd kickreturntouchdowns"},
    {"punt_ret"_stat, "puntreturnsno puntreturns"},
    {"punt_ret_yds"_stat, "puntreturnsyds puntreturnyards"},
    {"punt_ret_td"_stat, "puntreturnstd puntreturntouchdowns"},
});

constexpr auto pairedSpellings = std::to_array<std::tuple<std::string_view, Stat, Stat>>({
    {"completionspassingattempts", "pass_cmp"_stat, "pass_att"_stat},
    {"fieldgoalsmadefieldgoalattempts", "fgm"_stat, "fga"_stat},
    {"extrapointsmadeextrapointattempts", "xpm"_stat, "xpa"_stat},
});
// clang-format on

} // namespace

Field looseField(const Header& header, std::string_view names) {
    for (const std::string_view name : split(names, " ")) {
        for (const std::string& own : header.names()) {
            if (squeezed(own) == name) {
                return {*header.find(own), own};
            }
        }
    }
    return {header, names};
}

std::optional<Stat> collegeStat(std::string_view name) {
    static const std::map<std::string, Stat, std::less<>> stats = [] {
        std::map<std::string, Stat, std::less<>> all{{"gamesstarted", "games_started"_stat}};
        for (const auto& [stat, spellings] : statSpellings) {
            all.emplace(squeezed(info(stat).key), stat);
            for (const std::string_view spelling : split(spellings, " ")) {
                all.emplace(spelling, stat);
            }
        }
        return all;
    }();
    const auto found = stats.find(name);
    return found != stats.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<float> readStat(const Field& field, const Row& row, Stat stat) {
    const StatKind kind = info(stat).kind;
    return field.number(row, info(stat).isWhole(), kind == StatKind::Yards ? -1000 : 0,
                        kind == StatKind::Games ? 25 : 20'000);
}

std::optional<std::pair<float, float>> readMadeAndTried(const Field& field, const Row& row) {
    if (field.text(row).find_first_not_of("-/") == std::string_view::npos) {
        return std::nullopt;
    }
    return field.read(row, [&](std::string_view cell) {
        const std::vector<std::string_view> parts = split(cell, "/-");
        const auto part = [&](std::size_t i) {
            return static_cast<float>(parseInRange(parts[i], row.separator, true, 0, 200));
        };
        return parts.size() == 2 ? std::pair(part(0), part(1)) : throw BadCell("is not two numbers, such as 9/13");
    });
}

StatColumns::StatColumns(const Header& header, bool isGrouped) {
    std::string group;
    for (std::size_t column = 0; column < header.names().size(); ++column) {
        const std::string& name = header.names()[column];
        if (isGrouped && column < header.above().size() && !header.above()[column].empty()) {
            group = header.above()[column];
        }
        const std::string key = squeezed(group + name);
        // "FG%" must not pass for a count.
        if (const std::optional<Stat> stat = collegeStat(key); stat && !name.ends_with('%')) {
            m_single.emplace_back(Field(isGrouped ? column : *header.find(name), name), *stat);
        }
        for (const auto& [spelling, made, tried] : pairedSpellings) {
            if (key == spelling) {
                m_paired.emplace_back(Field(column, name), made, tried);
            }
        }
    }
}

StatLine StatColumns::read(const Row& row) const {
    StatLine line;
    for (const auto& [field, stat] : m_single) {
        line[stat] = readStat(field, row, stat).value_or(line[stat]);
    }
    for (const auto& [field, made, tried] : m_paired) {
        std::tie(line[made], line[tried]) = readMadeAndTried(field, row).value_or(std::pair(line[made], line[tried]));
    }
    return line;
}

StatLine StatColumns::zeros() const {
    StatLine line;
    for (const auto& [field, stat] : m_single) {
        line[stat] = info(stat).kind == StatKind::Games ? missing : 0;
    }
    return line;
}

std::optional<int> readClassYear(const Field& field, const Row& row) {
    constexpr auto labels = std::to_array<std::string_view>({"FR", "SO", "JR", "SR", "1", "2", "3", "4"});
    const auto* found = std::ranges::find(labels, upperAscii(field.id(row)));
    return found != labels.end() ? std::optional(static_cast<int>(found - labels.begin()) % 4 + 1) : std::nullopt;
}

void readSize(const Field& height, const Field& weight, const Row& row, CollegePlayerRecord& player) {
    player.height = height.read(row, parseHeight).value_or(std::nullopt);
    player.height = player.height <= 86 ? player.height : std::nullopt;
    const float pounds = weight.number(row, false, 0, 9999).value_or(0);
    player.weight =
        pounds >= 100 && pounds <= 500 ? std::optional(static_cast<int>(std::lround(pounds))) : std::nullopt;
}

std::string schoolStandIn(std::string_view name) {
    return "name:" + schoolKey(name);
}

} // namespace hashmark
