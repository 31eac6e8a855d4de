#include "tests/support/fixtures.h"
#include "tests/support/testing.h"
#include "usecases/player_index.h"

namespace hashmark {

class PlayerIndexTest : public QObject {
    Q_OBJECT

    static League named() {
        std::vector<SeasonRecord> rows;
        for (const auto& [id, name, games] : {std::tuple{"AbleJo00", "Jo Able", 2.0F},
                                              {"AbleJo01", "Jo Able", 16.0F},
                                              {"StClDa00", "D'Andr\u00E9 St. Clair-Ott", 9.0F}}) {
            rows.push_back(
                {.player = playerIdFromText(id), .season = 2020, .name = name, .team = "KC", .position = "QB"});
            rows.back().stats["games"_stat] = games;
        }
        return leagueOf({rows});
    }

    League m_league = named();
    PlayerIndex m_index{m_league};

private slots:
    void identifiesByNameHoweverTypedOrById() {
        for (const char* text : {"dandre st clair ott", "OTT", "StClDa00", "pfr:StClDa00"}) {
            QCOMPARE(m_index.identify(text).id(), "pfr:StClDa00");
        }
    }

    void listsTheCandidatesInsteadOfGuessing() {
        QCOMPARE(errorOf([&] { std::ignore = m_index.identify("Jo Able"); }),
                 "'Jo Able' could be several players. Give one's id:\n  pfr:AbleJo01  Jo Able (QB, KC, 2020)\n  "
                 "pfr:AbleJo00  Jo Able (QB, KC, 2020)");
        VERIFY_CONTAINS(errorOf([&] { std::ignore = m_index.identify("Dandre Clare Ott"); }),
                        "The nearest are:\n  pfr:StClDa00");
        QCOMPARE(errorOf([&] { std::ignore = m_index.identify(""); }), "no player has the name or id ''");
    }

    void searchesByTheStartsOfWords() {
        QCOMPARE(m_index.search("ab j", 5).size(), 2U);
        QCOMPARE(m_index.search("ab j", 1).front()->id(), "pfr:AbleJo01");
        QVERIFY(m_index.search("ble", 5).empty());
    }
};

HASHMARK_TEST(PlayerIndexTest)

} // namespace hashmark

#include "player_index_test.moc"
