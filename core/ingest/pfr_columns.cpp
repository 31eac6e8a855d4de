#include "ingest/pfr_columns.h"

#include "football/text.h"
#include "ingest/bad_input.h"

#include <QRegularExpression>

namespace hashmark {
namespace {

/// "section heading", or a heading that means the same anywhere.
const std::map<std::string, Stat, std::less<>>& meanings() {
    // clang-format off
    static const std::map<std::string, Stat, std::less<>> all{
        {"g", "games"_stat}, {"gs", "games_started"_stat}, {"av", "av"_stat}, {"cmp", "pass_cmp"_stat},
        {"tgt", "targets"_stat}, {"rec", "rec"_stat}, {"fmb", "fumbles"_stat}, {"ff", "fum_forced"_stat},
        {"fr", "fum_rec"_stat}, {"pd", "pass_defended"_stat}, {"comb", "tackles_comb"_stat},
        {"solo", "tackles_solo"_stat}, {"tkl", "tackles_solo"_stat}, {"ast", "tackles_ast"_stat}, {"tfl", "tfl"_stat},
        {"qbhits", "qb_hits"_stat}, {"sfty", "safeties"_stat}, {"sk", "sacks"_stat}, {"int", "def_int"_stat},
        {"2pm", "two_pt_made"_stat}, {"rshtd", "rush_td"_stat}, {"rectd", "rec_td"_stat}, {"prtd", "punt_ret_td"_stat},
        {"krtd", "kick_ret_td"_stat}, {"frtd", "fum_rec_td"_stat}, {"inttd", "def_int_td"_stat}, {"xpm", "xpm"_stat},
        {"xpa", "xpa"_stat}, {"fgm", "fgm"_stat}, {"fga", "fga"_stat}, {"pnt", "punts"_stat},
        {"blck", "punts_blocked"_stat},
        {"passing att", "pass_att"_stat}, {"passing yds", "pass_yds"_stat}, {"passing td", "pass_td"_stat},
        {"passing int", "pass_int"_stat}, {"passing sk", "pass_sacked"_stat},
        {"sacked yds", "pass_sack_yds"_stat},
        {"rushing att", "rush_att"_stat}, {"rushing rush", "rush_att"_stat}, {"rushing yds", "rush_yds"_stat},
        {"rushing td", "rush_td"_stat},
        {"receiving yds", "rec_yds"_stat}, {"receiving td", "rec_td"_stat},
        {"interceptions yds", "def_int_yds"_stat}, {"interceptions td", "def_int_td"_stat},
        {"fumbles yds", "fum_rec_yds"_stat}, {"fumbles td", "fum_rec_td"_stat},
        {"punt_returns ret", "punt_ret"_stat}, {"punt_returns yds", "punt_ret_yds"_stat},
        {"punt_returns td", "punt_ret_td"_stat},
        {"kick_returns rt", "kick_ret"_stat}, {"kick_returns ret", "kick_ret"_stat},
        {"kick_returns yds", "kick_ret_yds"_stat}, {"kick_returns td", "kick_ret_td"_stat},
        {"punting yds", "punt_yds"_stat}, {"punting lng", "punt_long"_stat},
        {"kicking lng", "fg_long"_stat},
        {"0_19 fga", "fga_0_19"_stat}, {"0_19 fgm", "fgm_0_19"_stat},
        {"20_29 fga", "fga_20_29"_stat}, {"20_29 fgm", "fgm_20_29"_stat},
        {"30_39 fga", "fga_30_39"_stat}, {"30_39 fgm", "fgm_30_39"_stat},
        {"40_49 fga", "fga_40_49"_stat}, {"40_49 fgm", "fgm_40_49"_stat},
        {"50+ fga", "fga_50_plus"_stat}, {"50+ fgm", "fgm_50_plus"_stat}};
    // clang-format on
    return all;
}

/// The section that a heading opens, where no row above names it.
std::string_view sectionOpenedBy(std::string_view heading, std::string_view section, std::string_view previous) {
    static const std::map<std::string_view, std::string_view> openers{
        {"cmp", "passing"},     {"tgt", "receiving"}, {"rec", "receiving"},  {"ff", "fumbles"},
        {"fr", "fumbles"},      {"pnt", "punting"},   {"fgm", "kicking"},    {"ko", "kickoffs"},
        {"rt", "kick_returns"}, {"rush", "rushing"},  {"touch", "scrimmage"}};
    if (heading == "att" || heading == "ret") {
        const std::string_view returns = section == "punt_returns" ? "kick_returns" : "punt_returns";
        const std::string_view attempts = previous == "cmp" ? "passing" : "rushing";
        return heading == "att" ? attempts : returns;
    }
    if (heading == "int" && section != "passing") {
        return "interceptions";
    }
    return openers.contains(heading) ? openers.at(heading) : section;
}

/// Without a mark of sorting, or the number that a data frame adds to a repeated name.
std::string bare(std::string heading) {
    heading.erase(std::min({heading.find("\xE2\x96"), heading.find('.'), heading.size()}));
    return heading;
}

/// A column's heading, and the section named above it or in front of it.
std::pair<std::string, std::string> headingAndSection(const Header& header, std::size_t column) {
    std::string heading = bare(header.names()[column]);
    std::string named = column < header.above().size() ? header.above()[column] : "";
    for (const std::string_view prefix :
         {"games", "passing", "rushing", "receiving", "fumbles", "scoring", "fantasy"}) {
        if (heading.size() > prefix.size() && heading.starts_with(prefix)) {
            named = prefix;
            heading.erase(0, heading.find_first_not_of('_', prefix.size()));
        }
    }
    return {heading, named};
}

std::optional<Stat> meaningOf(const std::string& heading, const std::string& named, const std::string& within) {
    const std::array keys{named + " " + heading, within + " " + heading, heading};
    for (const std::string& key : keys) {
        if (const auto found = meanings().find(key); found != meanings().end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<std::optional<Stat>> pfrStatColumns(const Header& header) {
    std::vector<std::optional<Stat>> stats;
    std::string section;
    std::string previous;
    for (std::size_t column = 0; column < header.names().size(); ++column) {
        const auto [heading, named] = headingAndSection(header, column);
        const auto ofSection = meanings().lower_bound(named + " ");
        const bool isSection = named == "scoring" || named == "fantasy" || named == "kickoffs" ||
                               (ofSection != meanings().end() && ofSection->first.starts_with(named + " "));
        section =
            isSection && heading != "fgm" ? named : sectionOpenedBy(heading, isSection ? named : section, previous);
        if (!isSection && ((previous == "cmp" && heading != "att") || (section.empty() && heading == "yds"))) {
            throw BadFile("its columns have been moved, and only their order tells which Att, Yds and TD is which");
        }
        const auto stat = meaningOf(heading, named, previous == "sk" && section == "passing" ? "sacked" : section);
        stats.push_back(!std::ranges::contains(stats, stat) ? stat : std::nullopt);
        previous = heading;
    }
    return stats;
}

void readPfrSummary(std::string_view text, StatLine& line) {
    static const std::vector<std::pair<QRegularExpression, std::vector<Stat>>> patterns{
        {QRegularExpression(R"((\d+) for (\d+), (-?[\d,]+) yards?, (\d+) td, (\d+) int)"),
         {"pass_cmp"_stat, "pass_att"_stat, "pass_yds"_stat, "pass_td"_stat, "pass_int"_stat}},
        {QRegularExpression(R"((\d+) rush(?:es)? for (-?[\d,]+) yards?(?:,| and) (\d+) td)"),
         {"rush_att"_stat, "rush_yds"_stat, "rush_td"_stat}},
        {QRegularExpression(R"((\d+) catch(?:es)? for (-?[\d,]+) yards?(?:,| and) (\d+) td)"),
         {"rec"_stat, "rec_yds"_stat, "rec_td"_stat}},
        {QRegularExpression(R"(([\d.]+) sacks?)"), {"sacks"_stat}},
        {QRegularExpression(R"((\d+) interceptions?)"), {"def_int"_stat}},
        {QRegularExpression(R"((\d+) fumbles? recovered)"), {"fum_rec"_stat}}};
    const QString summary = QString::fromUtf8(QByteArrayView(text)).toLower();
    for (const auto& [pattern, stats] : patterns) {
        const QRegularExpressionMatch match = pattern.match(summary);
        for (int i = 0; i < match.lastCapturedIndex(); ++i) {
            line[stats[static_cast<std::size_t>(i)]] = match.captured(i + 1).remove(u',').toFloat();
        }
    }
}

} // namespace hashmark
