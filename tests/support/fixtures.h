#pragma once

#include "football/league.h"
#include "ingest/demo/demo_league.h"
#include "numerics/neighbours.h"
#include "projection/settings.h"
#include "usecases/table.h"

#include <filesystem>

namespace hashmark {

/// Sixteen teams and twelve seasons: enough to learn from, and quick.
inline constexpr DemoOptions smallDemo{.seed = 7, .teams = 16, .firstSeason = 2013, .hasColleges = false};

/// The same with colleges.
inline constexpr DemoOptions collegeDemo{7, 16, 2013, 2024, 1};

/// The preset `best` with a tenth of the trees.
inline constexpr ProjectionSettings quickSettings{.trees = 60, .learningRate = 0.1};

/// Without the rows of any later season.
std::vector<RecordBatch> tablesThrough(std::vector<RecordBatch> tables, int season);

/// Writes tables to a database, as a demo league.
void saveDemo(const std::filesystem::path& database, std::vector<RecordBatch> tables);

/// A `player_seasons` table of running backs with careers of up to five seasons, whose ids start with `prefix`.
std::string seasonsCsv(const std::string& prefix, int players);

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
