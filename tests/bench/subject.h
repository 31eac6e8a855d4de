#pragma once

#include <benchmark/benchmark.h>

#include <filesystem>
#include <functional>

namespace hashmark {

/// The database named by HASHMARK_BENCH_DB, or else a demo league that is made once.
std::filesystem::path benchDatabase();

/// The shortest of several runs, since a machine only ever adds time.
double bestSeconds(int runs, const std::function<void()>& work);

/// Shows how well two answers agree, from 0 to 1, and fails the benchmark if that is under `least`.
void requireAgreement(benchmark::State& state, const std::string& name, double agreement, double least);

} // namespace hashmark
