#pragma once

#include "usecases/dataset.h"
#include "usecases/table.h"

namespace hashmark {

TableColumn statColumn(Stat stat, int extraDecimals = 0);

/// The statistics worth showing for his career: those of his group, then any others that he recorded.
std::vector<Stat> statsOfCareer(const Player& player);

/// A row per regular season, summed over his teams, with a column for each of `stats`.
Table careerTable(const Player& player, std::span<const Stat> stats);

/// What is loaded and what is trained, as items and their values.
Table statusTable(const Dataset& data);

/// "20,655 players, 1970-2024".
std::string describeData(const Dataset& data);

/// Approximate Value as we compute it, beside the published figure. Throws if the seasons allow none.
Table valueTable(const Dataset& data, int first, int last);

/// A row per season: what is loaded for it, and from where.
Table coverageTable(const Dataset& data);

/// When the data was last downloaded or imported, and how far a season in progress has come.
std::string describeFreshness(const Dataset& data);

Table importsTable(const Dataset& data);
Table skippedTable(const SkippedRows& skipped);

} // namespace hashmark
