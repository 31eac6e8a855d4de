#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/nflverse_files.h"
#include "tests/support/testing.h"

#include <zlib.h>

#include <sys/resource.h>

namespace hashmark {

class FuzzTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// The first lines of a file, which may be gzipped.
    static std::string headOf(const std::filesystem::path& path) {
        std::string text(12'000, '\0');
        gzFile file = gzopen(path.c_str(), "rb");
        text.resize(static_cast<std::size_t>(gzread(file, text.data(), static_cast<unsigned>(text.size()))));
        gzclose(file);
        return text.substr(0, text.rfind('\n') + 1);
    }

    std::vector<std::string> seeds() {
        std::vector<std::string> texts{
            seasonsCsv("Own", 8), "player_id,name,birth_date,height_in\nA1,Abe Able,01/02/1990,6-2\n",
            ",,,Games,Games,Rushing,Rushing\nRk,Player,Tm,G,GS,Att,Yds\n1,Bo Baker*\\BakeBo00,2TM,15,4,100,420\n",
            "<html><table><tr><th colspan=2>Games<th>Rushing<tr><th>Player<th>G<th>Yds<tr><td>Bo<td>3<td>40</table>"};
        for (const auto& [path, body] : nflverse::release()) {
            texts.push_back(headOf(m_scratch.write("seed", body)));
        }
        for (const char* folder : {"exports", "college"}) {
            std::error_code absent;
            for (const auto& entry : std::filesystem::recursive_directory_iterator(realData() / folder, absent)) {
                if (entry.is_regular_file() && entry.path().extension() != ".md") {
                    texts.push_back(headOf(entry.path()));
                }
            }
        }
        std::erase(texts, "");
        std::ranges::sort(texts);
        return texts;
    }

    static void mutate(std::string& text, Random& random) {
        static const QByteArrayList odd =
            QByteArray(
                "|0|-1|NA|nan|inf|1e39|99999999999999999999|2147483647|1920|2100|\"|,|;|\t|\n|\r|\\|<td>|</table>|"
                " colspan=99999|&#0;|\xFF\xFE|\xC3|2TM|-|6-|1/1/1|[|{|12:99")
                .split('|');
        const std::size_t at = random.below(text.size());
        const std::size_t cellEnd = std::min(text.find_first_of(",\n<", at), text.size());
        const std::size_t cell = std::min(text.find_last_of(",\n>", at) + 1, cellEnd);
        switch (random.below(6)) {
        case 0:
            text[at] = static_cast<char>(random.below(256));
            break;
        case 1:
            text.erase(at, random.below(60));
            break;
        case 2:
            text.insert(at, text.substr(random.below(text.size()), random.below(200)));
            break;
        default:
            text.replace(cell, cellEnd - cell,
                         odd[static_cast<qsizetype>(random.below(static_cast<std::size_t>(odd.size())))].toStdString());
        }
        text += text.empty() ? "\n" : "";
    }

private slots:
    void aMangledFileIsImportedOrRefusedWithACause() {
        const std::vector<std::string> texts = seeds();
        Random random(1);
        std::map<FileReport::Result, int> results;
        for (int round = 0; round < rounds(500); ++round) {
            const Scratch folder;
            for (int file = 0; file < 20; ++file) {
                std::string text = texts[random.below(texts.size())];
                for (std::size_t left = 1 + random.below(12); left > 0; --left) {
                    mutate(text, random);
                }
                std::ignore = folder.write("in/" + std::to_string(file) + ".csv", text);
            }
            const auto check = [&](const FileReport& report) {
                ++results[report.result];
                QVERIFY(report.result != FileReport::Result::Refused || !report.note.empty());
            };
            QCOMPARE(errorOf([&] {
                         importFiles(folder / "f.db", std::array{folder / "in"}, check, {.season = 2020, .team = "KC"});
                         const Dataset data(folder / "f.db");
                     }),
                     "no error");
        }
        QVERIFY(results[FileReport::Result::Imported] > 0 && results[FileReport::Result::Refused] > 0);
    }

    void inputPastALimitIsRefusedWithinAGigabyte_data() {
        QTest::addColumn<QByteArray>("head");
        QTest::addColumn<QByteArray>("piece");
        QTest::addColumn<int>("megabytes");
        const QByteArray header = "player_id,season,name,games\n";
        QTest::newRow("an endless cell") << header + "\"" << QByteArray("x") << 2000;
        QTest::newRow("endless cells") << header << QByteArray(",") << 2000;
        QTest::newRow("endless rows") << header << QByteArray("A1,2020,Abe Able,16\n") << 2000;
        QTest::newRow("endless blank rows") << header << QByteArray("\n") << 2000;
        QTest::newRow("an endless page") << QByteArray("<html><table>") << QByteArray("<tr><td>1</td></tr>") << 100;
    }

    void inputPastALimitIsRefusedWithinAGigabyte() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer cannot run under a cap on memory");
#endif
        QFETCH(const QByteArray, head);
        QFETCH(const QByteArray, piece);
        QFETCH(const int, megabytes);
        const QByteArray megabyte = piece.repeated(1'000'000 / piece.size());
        // Gzip members in a row are one file. A page is only recognised unpacked.
        const QByteArray packed = QByteArray::fromStdString(gzipped(megabyte.toStdString()));
        const QByteArray file =
            head.startsWith('<') ? head + megabyte.repeated(megabytes)
                                 : QByteArray::fromStdString(gzipped(head.toStdString())) + packed.repeated(megabytes);
        const CommandResult result =
            runCommand({"import", m_scratch.write("huge.csv", file.toStdString()), "--db", m_scratch / "h.db"}, [] {
                constexpr rlimit memory{1'000'000'000, 1'000'000'000};
                setrlimit(RLIMIT_DATA, &memory);
            });
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.err, "huge.csv");
        VERIFY_CONTAINS(result.err, "limit");
    }
};

HASHMARK_TEST(FuzzTest)

} // namespace hashmark

#include "fuzz_test.moc"
