#pragma once

#include "usecases/table.h"

#include <filesystem>

namespace hashmark {

/// Writes an `.xlsx` with a title, the credit, and the table under a frozen row of labels. Numbers keep their precision
/// and get a format; text is never a formula.
void saveWorkbook(const std::filesystem::path& path, const Table& table, const std::string& title,
                  const std::string& credit);

} // namespace hashmark
