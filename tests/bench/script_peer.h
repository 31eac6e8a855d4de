#pragma once

#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <filesystem>
#include <optional>
#include <span>

namespace hashmark {

/// A peer that runs in Python or R, from HASHMARK_PEERS/bin, and times itself.
class ScriptPeer {
public:
    struct Result {
        double seconds = 0;
        std::vector<double> answer;
    };

    void give(const QString& name, std::span<const float> values) const;
    [[nodiscard]] std::filesystem::path folder() const { return m_folder.path().toStdString(); }

    /// Runs a work of peers.py, or peers.R for "loess", on one thread. If it fails, the benchmark is skipped with why.
    std::optional<Result> run(benchmark::State& state, const QString& work, const QStringList& arguments) const;

private:
    QTemporaryDir m_folder;
};

} // namespace hashmark
