#pragma once

#include <QTemporaryDir>
#include <QTest>

#include <filesystem>
#include <functional>

/// Makes a test class the one that `hashmark-tests <this file's stem>` runs.
#define HASHMARK_TEST(Class)                                                                                           \
    static const bool registered##Class = registerTest(__FILE__, [] { return std::make_unique<Class>(); });

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    QVERIFY2(isNear(actual, expected, tolerance), qPrintable(QString::number(static_cast<double>(actual), 'g', 9)))

#define VERIFY_CONTAINS(text, piece) QVERIFY2(std::string(text).contains(piece), std::string(text).c_str())

/// Skips the test unless HASHMARK_REAL_DATA names the folder of real data.
#define NEEDS_REAL_DATA()                                                                                              \
    if (realData().empty()) {                                                                                          \
        QSKIP("HASHMARK_REAL_DATA is not set");                                                                        \
    }

/// Lets QCOMPARE show the texts that differ.
template <>
inline char* QTest::toString(const std::string& text) {
    return qstrdup(text.c_str());
}

namespace hashmark {

bool registerTest(const char* file, std::function<std::unique_ptr<QObject>()> make);

bool isNear(double actual, double expected, double tolerance);

/// The message of what `work` throws, or "no error".
std::string errorOf(const std::function<void()>& work);

std::filesystem::path realData();

/// How often to try something at random: `thorough` times under `./run soak`, and otherwise a tenth of that.
int rounds(int thorough);

std::string readFile(const std::filesystem::path& path);
std::string gzipped(const std::string& text);

/// A folder that goes away with the test.
class Scratch {
public:
    std::filesystem::path operator/(const std::string& name) const {
        return m_folder.filePath(name.c_str()).toStdString();
    }
    [[nodiscard]] std::filesystem::path write(const std::string& name, const std::string& content) const;

private:
    QTemporaryDir m_folder;
};

} // namespace hashmark
