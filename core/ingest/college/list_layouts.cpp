#include "football/schools.h"
#include "ingest/college/columns.h"
#include "ingest/list_parser.h"

namespace hashmark {
namespace {

struct CollegePlayerReader {
    const FileContext& file;
    const Header& h = file.header;
    Field id{h, "player_id"}, name{h, "name"}, position{h, "position"}, height{h, "height_in"}, weight{h, "weight_lb"};
    Field espn{h, "espn_athlete_id"}, reference{h, "sports_reference_id"};

    std::optional<CollegePlayerRecord> operator()(const Row& row) const {
        CollegePlayerRecord player{std::string(id.requiredText(row)), std::string(name.requiredText(row)),
                                   upperAscii(position.text(row))};
        readSize(height, weight, row, player);
        player.espnId = espn.id(row);
        player.referenceId = reference.text(row);
        return player;
    }
};

/// Its birth dates, and a draft list's sizes and grades, exist only for those who made it. They are not read.
struct LinkReader {
    const FileContext& file;
    const Header& h = file.header;
    Field id{h, "player_id"}, espn = looseField(h, "collegeathleteid"), pfr{h, "pfr_id"}, gsis{h, "gsis_id"};
    Field year{h, "draft_year year"}, pick{h, "draft_pick overall"};

    std::optional<CollegeLinkRecord> operator()(const Row& row) const {
        if (!id.exists() && espn.text(row).empty()) {
            return std::nullopt;
        }
        return CollegeLinkRecord{id.exists() ? std::string(id.requiredText(row)) : "espn:" + espn.id(row),
                                 std::string(pfr.text(row)), std::string(gsis.text(row)), year.year(row),
                                 pick.whole(row, 0, 1000)};
    }
};

struct AwardReader {
    const FileContext& file;
    const Header& h = file.header;
    Field id{h, "player_id"}, season{h, "season"}, award{h, "award"}, tier{h, "tier"};

    std::optional<AwardRecord> operator()(const Row& row) const {
        const auto* found = std::ranges::find(awardKeys, squeezed(award.requiredText(row)), squeezed);
        if (found == awardKeys.end()) {
            throw BadCell(describeBadCell("award", award.text(row),
                                          "is not consensus_all_america, all_america or all_conference"));
        }
        const AwardRecord record{std::string(id.text(row)), season.requiredYear(row),
                                 static_cast<Award>(found - awardKeys.begin()), tier.whole(row, 1, 5).value_or(1)};
        return record.player.empty() ? std::nullopt : std::optional(record);
    }
};

struct SchoolReader {
    const FileContext& file;
    const Header& h = file.header;
    Field season{h, "season"}, id{h, "team_id id"}, name{h, "team school"}, conference{h, "conference"};
    Field games{h, "games"}, points{h, "points"}, conceded{h, "opp_points"}, division{h, "classification"};

    std::optional<SchoolRecord> operator()(const Row& row) const {
        const bool isMinor = !division.text(row).empty() && squeezed(division.text(row)) != "fbs";
        return SchoolRecord{season.exists() ? season.requiredYear(row) : file.hints.season,
                            id.requiredId(row),
                            std::string(name.requiredText(row)),
                            conferenceName(isMinor ? otherConference : conference.text(row)),
                            games.whole(row, 0, 25),
                            points.whole(row, 0, 2000),
                            conceded.whole(row, 0, 2000)};
    }
};

} // namespace

std::vector<Layout> collegeListLayouts() {
    using enum Source;
    return {
        makeLayout<ListParser<CollegePlayerReader>>("college_players", HashmarkTable, "player_id name last_team_id",
                                                    "season"),
        makeLayout<ListParser<LinkReader>>("college_links", HashmarkTable, "player_id pfr_id link_method"),
        makeLayout<ListParser<LinkReader>>("cfbfastR's draft picks", Cfbd, "college_athlete_id year overall"),
        makeLayout<ListParser<LinkReader>>("CollegeFootballData's draft picks", Cfbd, "collegeathleteid year overall"),
        makeLayout<ListParser<AwardReader>>("college_awards", HashmarkTable, "season award player_id"),
        makeLayout<ListParser<SchoolReader>>("college_teams", HashmarkTable, "season team_id team conference games",
                                             "player_id game_id"),
        makeLayout<ListParser<SchoolReader>>("CollegeFootballData's teams", Cfbd, "id school conference",
                                             "player name")};
}

} // namespace hashmark
