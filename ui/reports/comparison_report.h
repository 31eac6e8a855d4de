#pragma once

#include "ui/reports/report.h"
#include "usecases/prospects/comparison.h"
#include "usecases/prospects/notebook.h"

namespace hashmark {

/// Two to four side by side, with the scout's notes on them. `stat` is what they were gathered for.
Report comparisonReport(const Notebook& notebook, std::span<const Contender> contenders, Stat stat, bool byAge);

} // namespace hashmark
