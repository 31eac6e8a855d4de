#pragma once

#include <filesystem>

namespace hashmark {

/// The database named by HASHMARK_BENCH_DB, or else a demo league that is made once.
std::filesystem::path benchDatabase();

} // namespace hashmark
