#pragma once

#include <filesystem>
#include <functional>

namespace hashmark {

/// The database named by HASHMARK_BENCH_DB, or else a demo league that is made once.
std::filesystem::path benchDatabase();

/// The shortest of several runs, since a machine only ever adds time.
double bestSeconds(int runs, const std::function<void()>& work);

} // namespace hashmark
