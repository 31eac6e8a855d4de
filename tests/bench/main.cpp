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
