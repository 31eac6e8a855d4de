#include "tests/support/testing.h"

#include "ui/theme/theme.h"

#include <QApplication>

#include <zlib.h>

#include <fstream>
#include <map>

namespace hashmark {
namespace {

auto& registry() {
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, std::function<std::unique_ptr<QObject>()> make) {
    return registry().emplace(std::filesystem::path(file).stem().string(), std::move(make)).second;
}

bool isNear(double actual, double expected, double tolerance) {
    return std::abs(actual - expected) <= tolerance;
}

std::string errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        return error.what();
    }
    return "no error";
}

std::filesystem::path realData() {
    return qgetenv("HASHMARK_REAL_DATA").toStdString();
}

int rounds(int thorough) {
    return qEnvironmentVariableIsSet("HASHMARK_SOAK") ? thorough : thorough / 10;
}

std::string readFile(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

std::string gzipped(const std::string& text) {
    const Scratch scratch;
    gzFile file = gzopen((scratch / "packed").c_str(), "wb");
    gzwrite(file, text.data(), static_cast<unsigned>(text.size()));
    gzclose(file);
    return readFile(scratch / "packed");
}

std::filesystem::path Scratch::write(const std::string& name, const std::string& content) const {
    std::filesystem::path path = *this / name;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << content;
    return path;
}

} // namespace hashmark

int main(int argc, char** argv) {
    using namespace hashmark;
    const auto test = argc > 1 ? registry().find(argv[1]) : registry().end();
    if (test == registry().end()) {
        qCritical("Name a test file, such as loess_test.");
        return 2;
    }
    // No display, the same random cases on every run, and nothing of the user's own.
    const Scratch home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("RC_PARAMS", "seed=1");
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, (home / ".").c_str());
    }
    qputenv("no_proxy", "127.0.0.1");
    const QApplication application(argc, argv);
    Theme::instance().restore();
    return QTest::qExec(test->second().get(), argc - 1, argv + 1);
}
