#include "football/text.h"
#include "ingest/fields.h"
#include "ingest/list_parser.h"
#include "ingest/nflverse_layouts.h"

#include <charconv>

namespace hashmark {
namespace {

/// Serves the players, draft and combine files. Their career totals are never read, since they would leak the future.
struct PersonReader {
    const FileContext& file;
    const Header& h = file.header;
    bool isDraft = h.has("pick");
    Field gsis{h, "gsis_id"}, pfr{h, "pfr_id pfr_player_id"}, espn{h, "espn_id"}, esb{h, "esb_id"},
        collegeId{h, "cfb_id cfb_player_id"};
    Field name{h, "display_name pfr_player_name player_name"}, born{h, "birth_date"},
        college{h, "college_name college school"};
    Field position{h, "position pos"}, height{h, "height ht"}, weight{h, "weight wt"}, season{h, "season"},
        rookieSeason{h, "rookie_season"};
    Field draftYear{h, isDraft ? "season" : "draft_year"}, round{h, "draft_round round"},
        pick{h, "draft_pick draft_ovr pick"};
    /// The combine has the team's name of the day where the others have its code.
    Field draftTeam = h.has("forty") ? Field() : Field(h, "draft_team team");
    Field forty{h, "forty"}, bench{h, "bench"}, vertical{h, "vertical"}, broadJump{h, "broad_jump"}, cone{h, "cone"},
        shuttle{h, "shuttle"};

    [[nodiscard]] PlayerId idWithinClass(const Row& row) const {
        return makePlayerId(IdScheme::Table, "class-" + std::to_string(season.requiredYear(row)) + "/" +
                                                 nameKey(name.text(row)) + "/" + nameKey(college.text(row)) + "/" +
                                                 nameKey(position.text(row)));
    }

    std::optional<PlayerRecord> operator()(const Row& row) const {
        PlayerRecord p;
        p.name = name.requiredText(row);
        p.pfrId = pfr.text(row);
        p.gsisId = isRealGsisId(gsis.text(row)) ? gsis.text(row) : "";
        if (!p.pfrId.empty() || !p.gsisId.empty()) {
            p.player = p.pfrId.empty() ? makePlayerId(IdScheme::Gsis, p.gsisId) : makePlayerId(IdScheme::Pfr, p.pfrId);
        } else {
            p.player = idWithinClass(row);
        }
        p.espnId = espn.id(row);
        p.esbId = esb.text(row);
        p.collegeId = collegeId.text(row);
        p.birthDate = born.date(row, file.dates);
        p.college = college.text(row);
        p.nflversePosition = upperAscii(position.text(row));
        p.height = height.read(row, parseHeight).value_or(std::nullopt);
        p.weight = weight.whole(row, 0, 999);
        p.weight = p.weight >= 100 ? p.weight : std::nullopt;
        p.firstSeason = rookieSeason.year(row);
        p.draftYear = draftYear.year(row);
        p.draftRound = round.whole(row, 0, 40);
        p.draftPick = pick.whole(row, 0, 1000);
        p.draftTeam = draftTeam.team(row, p.draftYear.value_or(latestYear));
        for (const auto& [field, value] : {std::pair{&forty, &p.forty},
                                           {&bench, &p.bench},
                                           {&vertical, &p.vertical},
                                           {&broadJump, &p.broadJump},
                                           {&cone, &p.cone},
                                           {&shuttle, &p.shuttle}}) {
            *value = field->number(row, false, 0, 200);
        }
        return p;
    }
};

/// The draft and the combine, in which one id can stand in several rows. A player who was drafted twice has his later
/// pick. The combine's ids and picks were attached by name, so a row that may be a namesake's keeps neither.
class ClassParser final : public RowParser {
public:
    explicit ClassParser(const FileContext& file) : m_reader{file} {}

    void parse(const Row& row) override {
        PlayerRecord person = *m_reader(row);
        person.combineYear = m_reader.isDraft ? std::nullopt : m_reader.season.year(row);
        PlayerId own = m_reader.idWithinClass(row);
        if (person.draftYear && person.draftYear != m_reader.season.year(row)) {
            unlink(person, own);
        }
        std::map<PlayerId, PlayerRecord>& claims = m_claims[person.player];
        claims.try_emplace(std::move(own), std::move(person));
    }

    std::vector<RecordBatch> takeTables() override {
        std::vector<PlayerRecord> people;
        for (auto& [id, claims] : m_claims) {
            if (m_reader.isDraft) {
                people.push_back(std::move(claims.rbegin()->second));
                continue;
            }
            for (auto& [own, person] : claims) {
                if (claims.size() > 1) {
                    unlink(person, own);
                }
                people.push_back(std::move(person));
            }
        }
        return batchesOf(std::move(people));
    }

private:
    static void unlink(PlayerRecord& person, const PlayerId& own) {
        person.player = own;
        person.pfrId = person.collegeId = person.draftTeam = "";
        person.draftYear = person.draftRound = person.draftPick = std::nullopt;
    }

    PersonReader m_reader;
    /// By the id claimed, then by class.
    std::map<PlayerId, std::map<PlayerId, PlayerRecord>> m_claims;
};

/// A roster's own PFR ids are often a namesake's, so they are not read.
struct RosterReader {
    const FileContext& file;
    const Header& h = file.header;
    Field season{h, "season"}, team{h, "team"}, gsis{h, "gsis_id"}, league{h, "gsis_it_id"}, name{h, "full_name"};
    Field depth{h, "depth_chart_position"}, position{h, "position"}, status{h, "status"}, experience{h, "years_exp"},
        pick{h, "draft_number"};

    std::optional<RosterRecord> operator()(const Row& row) const {
        const int year = season.requiredYear(row);
        if (gsis.text(row).empty() && league.text(row).empty()) {
            return std::nullopt; // Never signed, so no other file has him.
        }
        return RosterRecord{
            gsis.text(row).empty()
                ? makePlayerId(IdScheme::Table, "it-" + std::to_string(league.requiredWhole(row, 0, 99'999'999)))
                : makePlayerId(IdScheme::Gsis, gsis.text(row)),
            year,
            team.requiredTeam(row, year),
            std::string(name.text(row)),
            upperAscii((depth.text(row).empty() ? position : depth).text(row)),
            upperAscii(status.text(row)),
            experience.whole(row, -5, 40),
            pick.whole(row, 0, 1000)};
    }
};

struct ScheduleReader {
    const FileContext& file;
    const Header& h = file.header;
    Field id{h, "game_id"}, season{h, "season"}, type{h, "game_type"}, week{h, "week"}, day{h, "gameday"},
        location{h, "location"};
    Field home{h, "home_team"}, away{h, "away_team"}, homeScore{h, "home_score"}, awayScore{h, "away_score"};
    Field stadium{h, "stadium"}, roof{h, "roof"}, surface{h, "surface"}, homeCoach{h, "home_coach"},
        awayCoach{h, "away_coach"};
    Field temperature{h, "temp"}, wind{h, "wind"}, spread{h, "spread_line"}, total{h, "total_line"};

    std::optional<GameRecord> operator()(const Row& row) const {
        const int year = season.requiredYear(row);
        return GameRecord{upperAscii(id.requiredText(row)), year,
                          week.whole(row, 0, 30),           homeScore.whole(row, 0, 250),
                          awayScore.whole(row, 0, 250),     upperAscii(location.text(row)) == "NEUTRAL" ? 1 : 0,
                          upperAscii(type.text(row)),       home.requiredTeam(row, year),
                          away.requiredTeam(row, year),     day.date(row, file.dates),
                          std::string(stadium.text(row)),   upperAscii(roof.text(row)),
                          upperAscii(surface.text(row)),    std::string(homeCoach.text(row)),
                          std::string(awayCoach.text(row)), temperature.number(row, false, -60, 140),
                          wind.number(row, false, 0, 150),  spread.number(row, false, -99, 99),
                          total.number(row, false, 0, 200)};
    }
};

struct FranchiseReader {
    const FileContext& file;
    Field code{file.header, "team_abbr"}, name{file.header, "team_name"}, colour{file.header, "team_color"};

    std::optional<FranchiseRecord> operator()(const Row& row) const {
        const TeamCode team = code.requiredTeam(row, latestYear);
        const auto parseColour = [](std::string_view text) {
            int rgb = 0;
            const bool isColour = text.size() == 7 && text[0] == '#' &&
                                  std::from_chars(&text[1], &text[1] + 6, rgb, 16).ptr == &text[1] + 6;
            return isColour ? rgb : throw BadCell("is not a colour, such as #E31837");
        };
        // The file also lists the names that franchises have left behind.
        if (team != upperAscii(code.text(row))) {
            return std::nullopt;
        }
        return FranchiseRecord{team, std::string(name.text(row)), colour.read(row, parseColour)};
    }
};

} // namespace

std::vector<Layout> nflverseListLayouts() {
    using enum Source;
    return {
        makeLayout<ListParser<PersonReader>>("nflverse's players", Nflverse,
                                             "gsis_id display_name birth_date position"),
        makeLayout<ClassParser>("nflverse's draft picks", Nflverse,
                                "season round pick team pfr_player_id pfr_player_name"),
        makeLayout<ClassParser>("nflverse's combine", Nflverse, "season pfr_id player_name ht wt forty"),
        makeLayout<ListParser<RosterReader>>("nflverse's roster", Nflverse,
                                             "season team full_name gsis_id status depth_chart_position"),
        makeLayout<ListParser<ScheduleReader>>("nflverse's schedule", Nflverse,
                                               "game_id season week gameday home_team away_team home_score away_score"),
        makeLayout<ListParser<FranchiseReader>>("nflverse's teams", Nflverse, "team_abbr team_name team_color")};
}

} // namespace hashmark
