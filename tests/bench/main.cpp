#include "tests/bench/subject.h"
#include "ui/theme/theme.h"
#include "usecases/importing.h"

#include <QApplication>
#include <QTemporaryDir>

#include <cmath>

std::filesystem::path hashmark::benchDatabase() {
    if (qEnvironmentVariableIsSet("HASHMARK_BENCH_DB")) {
        return qgetenv("HASHMARK_BENCH_DB").toStdString();
    }
    static const QTemporaryDir folder;
    std::filesystem::path path = folder.filePath("demo.db").toStdString();
    ensureDemo(path);
    return path;
}

double hashmark::bestSeconds(int runs, const std::function<void()>& work) {
    double best = std::numeric_limits<double>::infinity();
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

void hashmark::requireAgreement(benchmark::State& state, const std::string& name, double agreement, double least) {
    state.counters[name] = agreement;
    if (std::isnan(agreement) || agreement < least) {
        state.SkipWithError(("the answers differ: " + name + " is " + std::to_string(agreement)).c_str());
    }
}

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    hashmark::Theme::instance().restore();
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 2;
}
