#include "tests/support/loopback_server.h"
#include "tests/support/nflverse_files.h"
#include "tests/support/testing.h"
#include "usecases/downloading.h"

namespace hashmark {

class DownloadingTest : public QObject {
    Q_OBJECT

    using Result = FileReport::Result;
    static constexpr const char* weeksPath = "/stats_player/stats_player_week_2023.csv.gz";

    std::optional<Scratch> m_scratch;
    std::optional<LoopbackServer> m_server;
    DownloadRequest m_request;
    std::map<std::string, FileReport> m_reports;

    void run(const std::function<void()>& playersReady = {}, const Task& task = {}) {
        m_reports.clear();
        m_server->requests.clear();
        m_server->served.clear();
        download(
            *m_scratch / "n.db", m_request, [&](const FileReport& report) { m_reports[report.file] = report; },
            playersReady, task);
    }

    [[nodiscard]] std::ptrdiff_t count(Result result) const {
        return std::ranges::count(m_reports, result, [](const auto& entry) { return entry.second.result; });
    }
    [[nodiscard]] std::string yards() const {
        return careerCell(Dataset(*m_scratch / "n.db"), "Abe Able", 2023, "rec_yds");
    }

private slots:
    void init() {
        using namespace std::chrono;
        m_scratch.emplace();
        m_server.emplace().files = nflverse::release();
        m_request = {2023y / November / 7, 2023, 2023, m_server->url(), {3, 1ms, 300ms}};
    }

    void bringsEverythingWithPlayersFirst() {
        bool hadPlayersWithoutPlays = false;
        run([&] { hadPlayersWithoutPlays = yards() == "480" && !Dataset(*m_scratch / "n.db").hasPlays(); });
        QVERIFY(hadPlayersWithoutPlays);
        QCOMPARE(count(Result::Imported), 10);
        const Dataset data(*m_scratch / "n.db");
        QVERIFY(data.hasPlays());
        QCOMPARE(data.league.colourOf("KC"), 0x123456U);
        QCOMPARE(data.identify("Abe Able").bio.draftPick, 40);
        QCOMPARE(data.identify("Abe Able").bio.forty, 4.41F);
    }

    void getsPastMischief_data() {
        QTest::addColumn<QByteArray>("reply");
        const auto row = [](const char* name, const std::string& reply) {
            QTest::newRow(name) << QByteArray::fromStdString(reply);
        };
        const std::string whole = LoopbackServer::reply(200, gzipped(nflverse::weeks(9)));
        row("redirect", LoopbackServer::reply(302, "", "Location: /signed?token=1\r\n"));
        row("429", LoopbackServer::reply(429, "Slow down", "Retry-After: 0\r\n"));
        row("500", LoopbackServer::reply(500, "Sorry"));
        row("stall", "");
        row("cut off", whole.substr(0, whole.size() - 20));
    }
    void getsPastMischief() {
        QFETCH(const QByteArray, reply);
        m_server->files["/signed?token=1"] = m_server->files[weeksPath];
        m_server->mischief[weeksPath].assign(2, reply.toStdString());
        run();
        QCOMPARE(count(Result::Imported), 10);
        QCOMPARE(yards(), "480");
    }

    void aFailedFileIsNamedAndKeepsTheLastGoodData_data() {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const std::string& reply, const char* cause) {
            QTest::newRow(name) << QByteArray::fromStdString(reply) << cause;
        };
        const std::string packed = gzipped(nflverse::weeks(12));
        row("404", LoopbackServer::reply(404), "404");
        row("500", LoopbackServer::reply(500), "500");
        row("stall", "", "stopped sending");
        row("web page", LoopbackServer::reply(200, "<html><body>Sign in</body></html>"), "something else");
        row("another table", LoopbackServer::reply(200, nflverse::schedule()), "it holds games");
        row("half a file", LoopbackServer::reply(200, packed.substr(0, packed.size() / 2)), "damaged");
        row("header alone", LoopbackServer::reply(200, nflverse::weeksHeader), "no rows");
    }
    void aFailedFileIsNamedAndKeepsTheLastGoodData() {
        QFETCH(const QByteArray, reply);
        QFETCH(const QString, cause);
        run();
        m_server->mischief[weeksPath].assign(3, reply.toStdString());
        run();
        QCOMPARE(count(Result::Refused), 1);
        VERIFY_CONTAINS(m_reports.at("stats_player_week_2023").note, cause.toStdString());
        QCOMPARE(yards(), "480");
    }

    void aSeasonNotYetPublishedIsNoError() {
        m_request.lastSeason = 2024;
        run();
        QCOMPARE(count(Result::Refused), 0);
        QCOMPARE(m_reports.at("play_by_play_2024").result, Result::Ignored);
    }

    void aSeasonMissingBelowAPublishedOneIs() {
        m_request.firstSeason = 2022;
        run();
        QCOMPARE(m_reports.at("play_by_play_2022").result, Result::Refused);
    }

    void anUpdateReplacesOnlyWhatChanged() {
        run();
        m_server->files[weeksPath] = gzipped(nflverse::weeks(3));
        run();
        QCOMPARE(m_server->served, std::vector<std::string>{weeksPath});
        QCOMPARE(yards(), "180");
        QCOMPARE(Dataset(*m_scratch / "n.db").imports.size(), 10U);
    }

    void anUnchangedTimestampSparesTheFile() {
        m_server->files["/pbp/timestamp.json"] = R"({"last_updated":"2023-11-07 04:12:00 EST"})";
        run();
        run();
        QCOMPARE(std::ranges::count(m_server->requests, "/pbp/play_by_play_2023.csv.gz"), 0);
    }

    void aSettledSeasonIsNotAskedForAgain() {
        m_request.today = std::chrono::year(2024) / std::chrono::June / 1;
        const double before = downloadMegabytes({}, m_request);
        run();
        QVERIFY(downloadMegabytes(Dataset(*m_scratch / "n.db").fetched, m_request) < before / 4);
        run();
        QVERIFY(
            std::ranges::none_of(m_server->requests, [](const std::string& path) { return path.contains("2023"); }));
    }

    void continuesAfterACancel() {
        std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(Cancelled, run([&] { stop.request_stop(); }, Task(stop.get_token(), {})));
        run();
        QCOMPARE(m_server->served, std::vector<std::string>{"/pbp/play_by_play_2023.csv.gz"});
    }

    void givesUpEarlyOnADeadLine() {
        const std::string url = m_server->url();
        m_server.reset();
        VERIFY_CONTAINS(errorOf([&] { download(*m_scratch / "n.db", m_request, [](const FileReport&) {}); }),
                        url + " cannot be reached");
    }
};

HASHMARK_TEST(DownloadingTest)

} // namespace hashmark

#include "downloading_test.moc"
