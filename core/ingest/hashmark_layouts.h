#pragma once

#include "ingest/layout.h"

namespace hashmark {

/// The six tables of Hashmark's own format. A header belongs to the first that it satisfies.
std::vector<Layout> hashmarkLayouts();

} // namespace hashmark
