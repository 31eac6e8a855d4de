#pragma once

#include "usecases/dataset.h"

namespace hashmark {

/// What everything that leaves the application says of itself.
struct Credit {
    explicit Credit(const Dataset& data);

    bool isFictional;
    /// The date, and whose data it is.
    std::string line;
};

} // namespace hashmark
