#pragma once

#include "football/college.h"
#include "numerics/task.h"

namespace hashmark {

/// Gives each season its Approximate Value, by the NFL's formula with the paper's substitutes: awards for honours, and
/// the busiest players for starters where no source names them. A lineman without games keeps a missing value.
College withCollegiateValues(College college, const Task& task = {});

} // namespace hashmark
