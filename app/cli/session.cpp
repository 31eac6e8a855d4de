#include "command.h"

#include "football/text.h"

#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hashmark::cli {
namespace {

std::mutex terminal;
bool progressIsShowing = false;

void clearProgress() {
    if (std::exchange(progressIsShowing, false)) {
        std::cerr << "\r\x1B[K";
    }
}

} // namespace

void tell(const std::string& message) {
    const std::scoped_lock turn(terminal);
    clearProgress();
    std::cerr << printable(message, "\n") << '\n';
}

void showProgress(double fraction, std::string_view step) {
    static const bool isTerminal = isatty(fileno(stderr)) != 0;
    if (isTerminal) {
        const std::scoped_lock turn(terminal);
        std::cerr << "\r\x1B[K" + percent(fraction) + " " + printable(step);
        progressIsShowing = true;
    }
}

void Session::requireOtherFile(const std::string& option, const std::filesystem::path& file) const {
    if (std::error_code absent; std::filesystem::equivalent(file, database(), absent)) {
        throw UsageError(option + " names the database itself");
    }
}

std::shared_ptr<const Dataset> Session::load() const {
    auto data = std::make_shared<const Dataset>(database(), task);
    if (data->isFictional()) {
        tell("This is the demo league: its players and teams are fictional.");
    }
    return data;
}

void Session::print(const Table& table) const {
    const std::scoped_lock turn(terminal);
    clearProgress();
    writeTable(std::cout, table, format);
    if (!std::cout.flush()) {
        throw std::runtime_error("the results could not be written to standard output");
    }
}

} // namespace hashmark::cli
