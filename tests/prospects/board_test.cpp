#include "store/resolved_tables.h"
#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"
#include "usecases/prospects/board_table.h"
#include "usecases/prospects/prospect_card.h"

#include <set>

#include <SQLiteCpp/Database.h>

namespace hashmark {

class DraftBoardTest : public QObject {
    Q_OBJECT

    static constexpr int pastClass = 2022;

    Scratch m_scratch;
    DemoLeague m_demo = simulateDemoLeague(collegeDemo);
    std::shared_ptr<const DraftBoard> m_board;

    std::shared_ptr<const DraftBoard> boardOf(const std::string& file, std::vector<RecordBatch> tables, int year) {
        saveDemo(m_scratch / file, std::move(tables));
        return DraftBoard::make(std::make_shared<const ProspectData>(std::make_shared<const Dataset>(m_scratch / file)),
                                year, 1);
    }
    template <class Record>
    static void changeRows(std::vector<RecordBatch>& tables, const std::function<void(std::vector<Record>&)>& change) {
        for (RecordBatch& batch : tables) {
            if (auto* rows = std::get_if<std::vector<Record>>(&batch)) {
                change(*rows);
            }
        }
    }
    static const Prospect& firstOf(const DraftBoard& board, Group group, bool isInvited) {
        return *std::ranges::find_if(
            board.prospects, [&](const Prospect& one) { return one.group == group && one.isInvited() == isInvited; });
    }

private slots:
    void initTestCase() { m_board = boardOf("all.db", m_demo.tables, pastClass); }

    void valuesBeforeTheDraftIgnoreAllThatFollowed() {
        std::vector<RecordBatch> tables = m_demo.tables;
        for (RecordBatch& batch : tables) {
            batch = isCollegeTable(tableOf(batch)) ? batch : tablesThrough({batch}, pastClass - 1).front();
        }
        changeRows<PlayerRecord>(tables, [](auto& players) {
            std::erase_if(players, [](const PlayerRecord& bio) {
                return bio.firstSeason >= pastClass && bio.combineYear != pastClass;
            });
            for (PlayerRecord& bio : players) {
                if (bio.combineYear == pastClass) {
                    bio.draftYear = bio.draftPick = bio.draftRound = bio.firstSeason = std::nullopt;
                    bio.birthDate = bio.draftTeam = "";
                }
            }
        });
        const auto blind = boardOf("blind.db", tables, pastClass);
        QVERIFY(m_board->hasDraft && !blind->hasDraft && std::ranges::none_of(blind->prospects, hasPlayed));
        QCOMPARE(blind->prospects.size(), m_board->prospects.size());
        for (std::size_t i = 0; i < blind->values.size(); ++i) {
            QVERIFY(blind->values[i][0] == m_board->values[i][0] && blind->values[i][1] == m_board->values[i][1]);
        }
    }

    void eachStageOrdersTheClass() {
        std::vector<float> happened;
        std::ranges::transform(m_board->prospects, std::back_inserter(happened),
                               [](const Prospect& one) { return Outcome(one, 2024).value; });
        for (std::size_t stage = 0; stage < everyStage.size(); ++stage) {
            std::vector<float> expected;
            std::ranges::transform(m_board->values, std::back_inserter(expected),
                                   [&](const StageValues& values) { return values.at(stage); });
            QVERIFY(correlation(expected, happened) > 0.6);
        }
        QVERIFY(std::ranges::count_if(m_board->prospects, hasPlayed) < std::ssize(m_board->prospects) / 2);
    }

    void noClassIsJudgedByASeasonThatIsNotLoaded() {
        const std::vector<Prospect> past = pastProspects(m_board->data->sources(), 2025);
        QVERIFY(!past.empty());
        QCOMPARE(past.back().draftClass, 2025 - rookieSeasons);
    }

    void eachLongStepCanBeCancelled() {
        std::stop_source stop;
        stop.request_stop();
        const Task task(stop.get_token(), {});
        const ProspectData& data = *m_board->data;
        Database database(data.data->path);
        QCOMPARE(errorOf([&] { loadCollege(database, task); }), "cancelled");
        QCOMPARE(errorOf([&] { const Campus campus(loadCollege(database), task); }), "cancelled");
        QCOMPARE(errorOf([&] { const CareerFinder finder(data.campus.college, task); }), "cancelled");
        QCOMPARE(errorOf([&] { pastProspects(data.sources(), pastClass - 1, task); }), "cancelled");
        QCOMPARE(
            errorOf([&] { std::ignore = m_board->hindsight->model().value(m_board->prospects, data.campus, task); }),
            "cancelled");
    }

    void nobodyIsInTwoClasses() {
        std::set<std::string_view> ids;
        QVERIFY(std::ranges::all_of(m_board->data->classes.prospects,
                                    [&](const Prospect& one) { return ids.insert(one.id).second; }));
    }

    void findsThePlantedStrengthOfConferences() {
        const std::vector<ConferenceStrength>& found = m_board->data->translation.conferences();
        QCOMPARE(found.size(), m_demo.conferenceLevels.size() + 1);
        QVERIFY(m_demo.conferenceLevels.at(found[0].name) > 0 && m_demo.conferenceLevels.at(found[3].name) < 0);
        QVERIFY(found.back().name == "Other" && found.back().isAssumed && found.back().delta <= found[3].delta);
    }

    void aSeasonsLinesAddUpToHisValue() {
        const ProspectView view(*m_board, *std::ranges::find(m_board->prospects, 5, &Prospect::pick), Stage::Draft);
        float sum = 0;
        for (const SeasonForecast& season : view.forecast().seasons) {
            const StatForecast& value = *season.find("av"_stat);
            QVERIFY(value.total[P10] < value.mean && value.mean < value.total[P90]);
            sum += season.playChance * value.mean;
        }
        COMPARE_NEAR(sum, view.value(), 0.01);
        QVERIFY(!view.lookalikes().empty());
        QVERIFY(std::ranges::all_of(
            view.lookalikes(), [](const Lookalike& other) { return other.prospect->draftClass <= pastClass - 3; }));
    }

    void aDrillCountsByItsQualityAndNotItsPresence() {
        Prospect prospect = firstOf(*m_board, Group::WR, false);
        const auto valueWith = [&](float vertical) {
            prospect.own[Measure::Vertical] = vertical;
            return ProspectView(*m_board, prospect, Stage::College).value();
        };
        QVERIFY(valueWith(28) < valueWith(missing) && valueWith(missing) < valueWith(40));
    }

    void noRankWhereTheOrderIsNoBetterThanChance() {
        QVERIFY((!BoardAccuracy{40, 0.2F}.beatsChance() && BoardAccuracy{400, 0.2F}.beatsChance()));
        Table table = emptyBoardTable();
        addBoard(table, *m_board, Notebook({}, m_board->data), {.group = Group::K});
        QVERIFY(table.rows() > 0 && table.isMissing(0, *table.findColumn("rank")));
        VERIFY_CONTAINS(describeAccuracy(*m_board, Stage::Draft, Group::K), "No rank for kickers");
    }

    void aLinemanWithoutGamesHasNoValueAndSaysSo() {
        std::vector<RecordBatch> tables = m_demo.tables;
        changeRows<CollegeSeasonRecord>(tables, [](auto& rows) {
            std::ranges::for_each(rows, [](CollegeSeasonRecord& row) {
                row.stats = row.position == "OL" && row.season == 2021 ? StatLine() : row.stats;
            });
        });
        const auto board = boardOf("linemen.db", tables, pastClass);
        const Prospect& lineman = firstOf(*board, Group::OL, true);
        QVERIFY(!isKnown(lineman.seasons.back().value));
        QVERIFY(firstOf(*m_board, Group::OL, true).seasons.back().value > 0);
        VERIFY_CONTAINS(makeProspectCard({*board, lineman, Stage::Combine}).unknown, "ranked on size, drills, awards");
    }

    void halfASeasonCountsAtItsPace() {
        std::vector<RecordBatch> tables = tablesThrough(m_demo.tables, pastClass - 1);
        changeRows<CollegeSeasonRecord>(tables, [](auto& rows) {
            for (CollegeSeasonRecord& row : rows) {
                row.teamGames = row.season == pastClass - 1 ? 6 : 12;
                std::ranges::for_each(row.stats.values(),
                                      [&](float& total) { total *= static_cast<float>(*row.teamGames) / 12; });
            }
        });
        const auto board = boardOf("half.db", tables, pastClass);
        // The class in midseason also holds those who went on to stay.
        const auto total = [&](const DraftBoard& one) {
            double sum = 0;
            for (std::size_t i = 0; i < one.prospects.size(); ++i) {
                const std::string id(one.prospects[i].id);
                sum += std::ranges::binary_search(m_board->prospects, id, {}, &Prospect::id) ? one.values[i][0] : 0;
            }
            return sum;
        };
        COMPARE_NEAR(total(*board) / total(*m_board), 1, 0.1);
        VERIFY_CONTAINS(describeBoard(*board, Stage::College), "at its pace so far");
    }

    void damageToTheSummariesOfCollegeIsMended() {
        const std::filesystem::path path = m_scratch / "spoilt.db";
        saveDemo(path, m_demo.tables);
        const std::uint64_t sound = Dataset(path).league.fingerprint(2024);
        QVERIFY(
            SQLite::Database(path.string(), SQLite::OPEN_READWRITE).exec("UPDATE player_colleges SET best_share = 9") >
            0);
        QCOMPARE(Dataset(path).league.fingerprint(2024), sound);
    }

    void youngProfessionalsKeepTheirCollegeSeasons() {
        const auto star = std::ranges::find_if(
            m_board->prospects, [](const Prospect& one) { return one.group == Group::WR && hasPlayed(one); });
        QCOMPARE(star->person->college.value().lastSeason, pastClass - 1);
    }

    void hisLinesAddUpToHisFantasyPoints() {
        const Precedents& precedents = m_board->hindsight->precedents(Group::WR, Stage::Draft);
        const Prospect& prospect = firstOf(*m_board, Group::WR, true);
        double points = 0;
        for (const SeasonForecast& season : precedents.seasons(prospect, 12, m_board->data->campus)) {
            points += season.playChance * season.find("fantasy"_stat)->mean;
        }
        COMPARE_NEAR(points, precedents.odds(12).fantasy, 0.5);
    }

    void theCommandLineKnowsProspects() {
        const auto run = [&](std::initializer_list<std::string> words) {
            std::vector<std::string> all{"--db", m_scratch / "all.db", "--format", "csv"};
            all.insert(all.begin(), words);
            return runCommand(all);
        };
        VERIFY_CONTAINS(run({"prospects", "--classes", "2022", "--pre-draft"}).out,
                        firstOf(*m_board, Group::QB, true).name);
        QCOMPARE(run({"prospects", "--classes", "2022", "--through", "2022"}).exitCode, 2);
        VERIFY_CONTAINS(run({"prospects", "--classes", "1990"}).err, "has no class of 1990");
        const Anchor unknown = std::ranges::find_if(m_board->prospects, [](const Prospect& one) {
                                   return one.group == Group::WR && one.person == nullptr;
                               })->anchor();
        VERIFY_CONTAINS(run({"player", unknown.name}).out, "rec_yds_translated");
        VERIFY_CONTAINS(run({"project", unknown.id}).out, ",WR,2024,3,rec_yds,");
        VERIFY_CONTAINS(run({"project", unknown.id, "--season", "2020"}).err, "projected only from 2022");
        VERIFY_CONTAINS(run({"comps", unknown.id, "--preset", "paper"}).err, "have no effect on him");
        VERIFY_CONTAINS(run({"comps", unknown.id}).out, "never played");
    }
};

HASHMARK_TEST(DraftBoardTest)

} // namespace hashmark

#include "board_test.moc"
