#include "football/college_builder.h"
#include "football/compact_stats.h"
#include "football/key_index.h"
#include "football/packed_line.h"
#include "numerics/random.h"
#include "tests/support/testing.h"

namespace hashmark {

class CompactFormsTest : public QObject {
    Q_OBJECT

    Random m_random{1};

    /// Of every kind, and on both sides of each limit of a byte.
    float anyFigure() {
        const auto whole = static_cast<float>(m_random.below(260));
        return std::array{missing, 0.0F, whole, whole + 0.5F, -whole, 70 * whole}.at(m_random.below(6));
    }
    StatLine anyLine() {
        StatLine line;
        std::ranges::generate(line.values().first(m_random.below(line.values().size() + 1)),
                              [&] { return anyFigure(); });
        return line;
    }
    static bool areSame(const StatLine& one, const StatLine& other) {
        return std::ranges::equal(one.values(), other.values(),
                                  [](float a, float b) { return a == b || (!isKnown(a) && !isKnown(b)); });
    }

private slots:
    void aCompactLineKeepsEveryFigureThroughAnyChanges() {
        for (int round = 0; round < 200; ++round) {
            StatLine line = anyLine();
            CompactStats compact(line);
            for (int change = 0; change < 2 * round; ++change) {
                const auto stat = static_cast<Stat>(m_random.below(line.values().size()));
                compact.set(stat, line[stat] = anyFigure());
            }
            QVERIFY(areSame(compact.expanded(), line));
        }
    }

    void aPackedLineKeepsEveryFigureAndACutOneIsRefused() {
        for (int round = 0; round < 200; ++round) {
            const StatLine line = anyLine();
            StatLine read;
            QVERIFY(unpackLine(PackedLine(line.values()).bytes(), read.values()) && areSame(read, line));
        }
        std::array<float, 1> room{};
        QVERIFY(!unpackLine(PackedLine(std::array{0.5F}).bytes().first(4), room));
        QVERIFY(!unpackLine(PackedLine(std::array{1.0F, 2.0F}).bytes(), room));
    }

    void aPlayHoldsTheExtremesThatAFileMayGive() {
        const StoredPlay most{32'767, 9, 900, 4, 99, 100, 150, 1,   9,   9, 1, 1, 9,
                              110,    1, 2,   2, 2,  2,   999, 998, 997, 1, 1, 1};
        const StoredPlay least{0, 1, 0, 0, 0, 0, -150, 0, -9, -9, -1, -1, 0, -110, 0, 0, 0, 0, 0, -1, -1, -1, 0, -1, 0};
        QCOMPARE(toStored(fromStored(most)), most);
        QCOMPARE(toStored(fromStored(least)), least);
    }

    void aCollegeOutlivesItsTablesAndCanBeMoved() {
        const StatLine line = anyLine();
        std::optional<College> first =
            buildCollege({.players = {{"espn:1", "Al Able"}, {"espn:2", "No Seasons"}},
                          .seasons = {{.player = "espn:1", .season = 2020, .school = "7", .stats = line}}});
        const College college = std::move(*first);
        first.reset();
        QCOMPARE(college.careers.size(), 1U);
        QCOMPARE(college.find("espn:1")->name, "Al Able");
        QCOMPARE(college.careers.front().seasons.front().school->name, "School 7");
        QVERIFY(areSame(college.careers.front().seasons.front().stats(), line));
    }

    void anIndexFindsEachItemOnceInTheOrderAdded() {
        const std::array items{1, 2};
        KeyIndex<int> index;
        for (const auto& [key, item] : {std::pair{"a", 1U}, {"a", 1U}, {"b", 0U}, {"a", 0U}}) {
            index.add(key, items.at(item));
        }
        index.finish();
        QCOMPARE(index.find("a"), (std::vector{&items.back(), &items.front()}));
        QVERIFY(index.find("c").empty());
    }

    void internedTextsAreEqualExactlyIfTheirSpellingsAre() {
        QVERIFY(InternedText("KC") == InternedText(std::string("K") + "C"));
        QVERIFY(InternedText("KC") != InternedText("kc"));
        QVERIFY(InternedText("") == InternedText());
    }
};

HASHMARK_TEST(CompactFormsTest)

} // namespace hashmark

#include "compact_forms_test.moc"
