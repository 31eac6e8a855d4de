#pragma once

#include <QProcess>

#include <string>

namespace hashmark {

struct CommandResult {
    int exitCode = 0;
    std::string out, err;
};

inline CommandResult runCommand(const std::vector<std::string>& arguments) {
    QStringList words;
    std::ranges::transform(arguments, std::back_inserter(words), QString::fromStdString);
    QProcess process;
    process.start(HASHMARK_CLI, words);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

} // namespace hashmark
