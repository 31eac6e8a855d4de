#pragma once

#include <string>

namespace hashmark {

/// A figure to show large.
struct KeyFigure {
    std::string value, label, detail, help;
};

} // namespace hashmark
