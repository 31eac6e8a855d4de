#include "tests/bench/script_peer.h"

#include <QFile>
#include <QProcess>

namespace hashmark {

void ScriptPeer::give(const QString& name, std::span<const float> values) const {
    QFile file(m_folder.filePath(name));
    file.open(QIODevice::WriteOnly);
    file.write(reinterpret_cast<const char*>(values.data()), static_cast<qint64>(values.size_bytes()));
}

std::optional<ScriptPeer::Result> ScriptPeer::run(benchmark::State& state, const QString& work,
                                                  const QStringList& arguments) const {
    const bool isR = work == "loess";
    const QString program = qEnvironmentVariable("HASHMARK_PEERS") + (isR ? "/bin/Rscript" : "/bin/python");
    const QString script = QString(HASHMARK_BENCH_SOURCES) + (isR ? "/peers.R" : "/peers.py");
    qputenv("OMP_NUM_THREADS", "1");
    qputenv("OPENBLAS_NUM_THREADS", "1");
    QProcess peer;
    peer.start(program, QStringList{script, work, m_folder.path()} + arguments);
    if (!peer.waitForFinished(-1) || peer.exitStatus() != QProcess::NormalExit || peer.exitCode() != 0) {
        state.SkipWithError(qPrintable(program + " failed; see HASHMARK_PEERS in docs/figures.md. " +
                                       peer.readAllStandardError().trimmed().right(200)));
        return std::nullopt;
    }
    Result result{peer.readLine().toDouble(), {}};
    while (!peer.atEnd()) {
        result.answer.push_back(peer.readLine().toDouble());
    }
    return result;
}

} // namespace hashmark
