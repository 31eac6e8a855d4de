#include "tests/bench/subject.h"
#include "ui/theme/theme.h"
#include "usecases/importing.h"

#include <QApplication>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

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
