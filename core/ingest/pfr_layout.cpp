#include "ingest/pfr_layout.h"

#include "football/text.h"
#include "ingest/bad_input.h"
#include "ingest/pfr_columns.h"
#include "ingest/record_parser.h"

#include <QRegularExpression>

#include <set>

namespace hashmark {
namespace {

/// Takes the marks of a Pro Bowl and of an All-Pro season off a name or a year.
std::string_view unmarked(std::string_view text) {
    return text.substr(0, text.find_last_not_of("*+ ") + 1);
}

bool isSeveralTeams(std::string_view team) {
    return team.size() == 3 && team[0] >= '2' && team[0] <= '9' && upperAscii(team.substr(1)) == "TM";
}

class PfrParser final : public RowParser {
public:
    explicit PfrParser(const FileContext& file) : m_file(file), m_stats(pfrStatColumns(file.header)) {
        if (!m_name.exists() && m_rank.exists()) {
            m_name = Field(*file.header.find("rk") + 1, "player"); // Older exports leave this heading empty.
        }
        if (const MissingHints lacking{!m_season.exists() && !file.hints.season,
                                       !m_team.exists() && file.hints.team.empty(),
                                       !m_name.exists() && file.hints.player.empty()};
            lacking.any()) {
            throw NeedsHints(lacking);
        }
    }

    void parse(const Row& row) override {
        const std::string_view written = m_name.exists() ? m_name.text(row) : m_file.hints.player;
        const std::string_view marked = written.substr(0, written.find('\\'));
        const std::optional<int> season = seasonOf(row);
        static const std::set<std::string, std::less<>> notPlayers{"",
                                                                   "league average",
                                                                   "team total",
                                                                   "opp total",
                                                                   "offensive starters",
                                                                   "defensive starters",
                                                                   "special teams starters"};
        if (!season || notPlayers.contains(lowerAscii(marked))) {
            return;
        }
        StintRecord line{.season = *season,
                         .position = upperAscii(m_position.text(row)),
                         .name = std::string(unmarked(marked)),
                         .age = m_age.whole(row, 16, 60)};
        line.experience = lowerAscii(m_years.text(row)) == "rook" ? 0 : m_years.whole(row, 0, 40);
        const std::string_view team = m_team.exists() ? m_team.text(row) : m_file.hints.team;
        if (!isSeveralTeams(team) && !team.empty()) {
            line.team = m_team.exists() ? m_team.team(row, *season) : parseTeam(team, *season);
        }
        readStats(row, std::string(marked) + std::string(m_season.text(row)), line.stats);
        identify(row, written, line);
        keep(row, std::move(line));
    }

    std::vector<RecordBatch> takeTables() override {
        std::vector<SeasonRecord> seasons = m_seasons.take();
        std::vector<StintRecord> stints = m_stints.take();
        const auto denyHonours = [&](auto& row) {
            for (const Stat honour : {"pro_bowl"_stat, "all_pro"_stat}) {
                row.stats[honour] = m_showsHonours ? std::fmax(row.stats[honour], 0.0F) : missing;
            }
        };
        std::ranges::for_each(seasons, denyHonours);
        std::ranges::for_each(stints, denyHonours);
        return seasons.empty() ? batchesOf(std::move(stints), m_people.take())
                               : batchesOf(std::move(seasons), std::move(stints), m_people.take());
    }

private:
    /// Nothing for a row of career totals.
    std::optional<int> seasonOf(const Row& row) {
        if (!m_season.exists()) {
            return m_file.hints.season;
        }
        const std::string_view text = unmarked(m_season.text(row));
        if (text.empty()) {
            // Older careers leave the year off the rows for each of a traded player's teams.
            return !m_team.text(row).empty() && m_traded.season != 0 ? std::optional(m_traded.season) : std::nullopt;
        }
        if (text.find_first_not_of("0123456789., ") != std::string_view::npos) {
            m_traded = {};
            return std::nullopt;
        }
        return m_season.read(row, [&](auto) {
            return static_cast<int>(parseInRange(text, row.separator, true, earliestYear, latestYear));
        });
    }

    void readStats(const Row& row, const std::string& marks, StatLine& stats) {
        for (std::size_t column = 0; column < std::min(m_stats.size(), row.cells.size()); ++column) {
            if (const std::optional<Stat> stat = m_stats[column]) {
                Field(column, m_file.header.names()[column]).read(row, [&](std::string_view text) {
                    readCell({text, row, m_file.dates, 0}, *stat, stats[*stat]);
                    return true;
                });
            }
        }
        readPfrSummary(m_summary.text(row), stats);
        static const QRegularExpression firstTeam(R"(AP-?1(?!\d))");
        const QString awards = QString::fromUtf8(QByteArrayView(m_awards.text(row))).toUpper();
        stats["pro_bowl"_stat] = marks.contains('*') || awards.contains("PB") ? 1 : 0;
        stats["all_pro"_stat] = marks.contains('+') || awards.contains(firstTeam) ? 1 : 0;
        m_showsHonours |= m_awards.exists() || stats["pro_bowl"_stat] + stats["all_pro"_stat] > 0;
    }

    void identify(const Row& row, std::string_view written, StintRecord& line) {
        const std::size_t backslash = written.find('\\');
        const std::string_view id =
            backslash != std::string_view::npos ? written.substr(backslash + 1) : m_id.text(row);
        if (!id.empty()) {
            line.player = makePlayerId(IdScheme::Pfr, id);
        } else if (!m_name.exists() &&
                   (schemeOf(playerIdFromText(written)) != IdScheme::Table || written.starts_with("table:"))) {
            line.player = playerIdFromText(written);
            line.name.clear();
        } else if (!line.age && line.season == m_traded.season && !m_name.exists()) {
            line.player = m_traded.player;
        } else {
            const int born = line.age ? line.season - *line.age : 0;
            line.player = standInId(line.name, born);
            // Rows of one player share a rank, so another rank is a namesake of the same age.
            const std::string& rank =
                m_rankOfName.try_emplace({line.player, line.season}, m_rank.text(row)).first->second;
            line.player = rank == m_rank.text(row) ? line.player
                                                   : standInId(line.name, born, "-" + std::string(m_rank.text(row)));
        }
    }

    void keep(const Row& row, StintRecord line) {
        if (m_born.exists()) {
            addBiography(row, line);
        }
        // A team's own table holds only what a player did there.
        const bool isTraded = line.player == m_traded.player && line.season == m_traded.season && !line.team.empty();
        const bool isPart = !m_team.exists() || m_summary.exists() || isTraded;
        if (isPart) {
            for (const Stat honour : {"pro_bowl"_stat, "all_pro"_stat}) {
                line.stats[honour] = std::fmax(line.stats[honour], isTraded ? m_traded.stats[honour] : 0);
            }
            line.team.empty() ? throw BadCell(m_team.name() + " is not one team")
                              : m_stints.add(std::move(line), row.line);
            return;
        }
        m_traded = line.team.empty() ? line : StintRecord();
        m_seasons.add({line.player, line.season, line.name, line.team, line.team, line.age, line.experience,
                       line.position, "", line.stats},
                      row.line);
    }

    void addBiography(const Row& row, const StintRecord& line) {
        PlayerRecord person{.player = line.player,
                            .name = line.name,
                            .birthDate = m_born.date(row, m_file.dates),
                            .college = std::string(m_college.text(row)),
                            .height = m_height.read(row, parseHeight).value_or(std::nullopt),
                            .weight = m_weight.whole(row, 100, 500)};
        static const QRegularExpression draft(R"((\d+)\w* / (\d+)\w* pick / (\d{4}))");
        if (const QRegularExpressionMatch match = draft.match(QString::fromUtf8(QByteArrayView(m_draft.text(row))));
            match.hasMatch()) {
            person.draftRound = match.captured(1).toInt();
            person.draftPick = match.captured(2).toInt();
            person.draftYear = match.captured(3).toInt();
        }
        m_people.add(std::move(person), row.line);
    }

    const FileContext& m_file;
    std::vector<std::optional<Stat>> m_stats;
    Field m_rank{m_file.header, "rk"}, m_name{m_file.header, "player"}, m_id{m_file.header, "player_additional 9999"};
    Field m_season{m_file.header, "season year"}, m_team{m_file.header, "team tm"}, m_age{m_file.header, "age"},
        m_years{m_file.header, "yrs"};
    Field m_position{m_file.header, "pos fantpos"}, m_awards{m_file.header, "awards"},
        m_summary{m_file.header, "summary_of_player_stats"};
    Field m_born{m_file.header, "birthdate birth_date"}, m_height{m_file.header, "ht"}, m_weight{m_file.header, "wt"};
    Field m_college{m_file.header, "college/univ"}, m_draft{m_file.header, "drafted_(tm/rnd/yr)"};
    /// The last row for several teams, whose parts follow it.
    StintRecord m_traded;
    std::map<std::pair<PlayerId, int>, std::string> m_rankOfName;
    bool m_showsHonours = false;
    UniqueRows<SeasonRecord> m_seasons;
    UniqueRows<StintRecord> m_stints;
    UniqueRows<PlayerRecord> m_people;
};

} // namespace

std::vector<Layout> pfrLayouts() {
    std::vector<Layout> layouts;
    for (const std::string_view required :
         {"player age g", "player age gs", "player age gamesg", "rk tm age g", "season age team g", "year age tm g"}) {
        layouts.push_back(makeLayout<PfrParser>("a Pro Football Reference table", Source::Pfr, required,
                                                "school conf week opp date player_id"));
    }
    return layouts;
}

} // namespace hashmark
