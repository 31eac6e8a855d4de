#include "ingest/pfr_columns.h"

#include "football/text.h"
#include "ingest/bad_input.h"

#include <QRegularExpression>

namespace hashmark {
namespace {

/// "section heading", or a heading that means the same anywhere.
const std::map<std::string, std::string_view, std::less<>>& meanings() {
    static const std::map<std::string, std::string_view, std::less<>> all{{"g", "games"},
                                                                          {"gs", "games_started"},
                                                                          {"av", "av"},
                                                                          {"cmp", "pass_cmp"},
                                                                          {"tgt", "targets"},
                                                                          {"rec", "rec"},
                                                                          {"fmb", "fumbles"},
                                                                          {"ff", "fum_forced"},
                                                                          {"fr", "fum_rec"},
                                                                          {"pd", "pass_defended"},
                                                                          {"comb", "tackles_comb"},
                                                                          {"solo", "tackles_solo"},
                                                                          {"tkl", "tackles_solo"},
                                                                          {"ast", "tackles_ast"},
                                                                          {"tfl", "tfl"},
                                                                          {"qbhits", "qb_hits"},
                                                                          {"sfty", "safeties"},
                                                                          {"sk", "sacks"},
                                                                          {"int", "def_int"},
                                                                          {"2pm", "two_pt_made"},
                                                                          {"rshtd", "rush_td"},
                                                                          {"rectd", "rec_td"},
                                                                          {"prtd", "punt_ret_td"},
                                                                          {"krtd", "kick_ret_td"},
                                                                          {"frtd", "fum_rec_td"},
                                                                          {"inttd", "def_int_td"},
                                                                          {"xpm", "xpm"},
                                                                          {"xpa", "xpa"},
                                                                          {"fgm", "fgm"},
                                                                          {"fga", "fga"},
                                                                          {"pnt", "punts"},
                                                                          {"blck", "punts_blocked"},
                                                                          {"passing att", "pass_att"},
                                                                          {"passing yds", "pass_yds"},
                                                                          {"passing td", "pass_td"},
                                                                          {"passing int", "pass_int"},
                                                                          {"passing sk", "pass_sacked"},
                                                                          {"sacked yds", "pass_sack_yds"},
                                                                          {"rushing att", "rush_att"},
                                                                          {"rushing rush", "rush_att"},
                                                                          {"rushing yds", "rush_yds"},
                                                                          {"rushing td", "rush_td"},
                                                                          {"receiving yds", "rec_yds"},
                                                                          {"receiving td", "rec_td"},
                                                                          {"interceptions yds", "def_int_yds"},
                                                                          {"interceptions td", "def_int_td"},
                                                                          {"fumbles yds", "fum_rec_yds"},
                                                                          {"fumbles td", "fum_rec_td"},
                                                                          {"punt_returns ret", "punt_ret"},
                                                                          {"punt_returns yds", "punt_ret_yds"},
                                                                          {"punt_returns td", "punt_ret_td"},
                                                                          {"kick_returns rt", "kick_ret"},
                                                                          {"kick_returns ret", "kick_ret"},
                                                                          {"kick_returns yds", "kick_ret_yds"},
                                                                          {"kick_returns td", "kick_ret_td"},
                                                                          {"punting yds", "punt_yds"},
                                                                          {"punting lng", "punt_long"},
                                                                          {"kicking lng", "fg_long"},
                                                                          {"0_19 fga", "fga_0_19"},
                                                                          {"0_19 fgm", "fgm_0_19"},
                                                                          {"20_29 fga", "fga_20_29"},
                                                                          {"20_29 fgm", "fgm_20_29"},
                                                                          {"30_39 fga", "fga_30_39"},
                                                                          {"30_39 fgm", "fgm_30_39"},
                                                                          {"40_49 fga", "fga_40_49"},
                                                                          {"40_49 fgm", "fgm_40_49"},
                                                                          {"50+ fga", "fga_50_plus"},
                                                                          {"50+ fgm", "fgm_50_plus"}};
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
        const auto found = meanings().find(key);
        if (const auto stat = found != meanings().end() ? statFromKey(found->second) : std::nullopt) {
            return stat;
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
        stats.push_back(std::ranges::count(stats, stat) == 0 ? stat : std::nullopt);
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
