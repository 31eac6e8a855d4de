#pragma once

#include <QProcess>

#include <string>

namespace hashmark {

struct CommandResult {
    int exitCode = 0;
    std::string out, err;
};

/// `confine` runs in the new process, before the program does.
inline void startCommand(
    QProcess& process, const std::vector<std::string>& arguments, const std::function<void()>& confine = [] {}) {
    QStringList words;
    std::ranges::transform(arguments, std::back_inserter(words), QString::fromStdString);
    process.setChildProcessModifier(confine);
    process.start(HASHMARK_CLI, words);
}

inline CommandResult
runCommand(const std::vector<std::string>& arguments, const std::function<void()>& confine = [] {}) {
    QProcess process;
    startCommand(process, arguments, confine);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

} // namespace hashmark
