#pragma once

#include "football/league.h"
#include "ingest/demo/demo_league.h"
#include "numerics/neighbours.h"
#include "usecases/table.h"

#include <filesystem>

namespace hashmark {

/// Sixteen teams and twelve seasons: enough to learn from, and quick.
inline constexpr DemoOptions smallDemo{7, 16, 2013, 2024};

League leagueOf(const std::vector<RecordBatch>& tables);

/// Writes the small demo league to a database.
void saveSmallDemo(const std::filesystem::path& database);

Matrix<float> normalMatrix(std::size_t rows, std::size_t columns, Random& random);

/// Calls `check` once with each of the instruction sets that this machine can run.
void forEachInstructionSet(const std::function<void()>& check);

std::string csvOf(const Table& table);

/// A cell as a program reads it, in the first row that has these values in these columns. "absent" if no row has.
std::string lookUp(const Table& table, const std::map<std::string, std::string>& where, std::string_view column);

} // namespace hashmark
