#pragma once

#include "usecases/prospects/draft_board.h"
#include "usecases/prospects/notebook.h"

namespace hashmark {

/// Empty text lets everyone through.
struct BoardFilter {
    Stage stage = Stage::Draft;
    std::optional<Group> group = {};
    std::string status = {}, conference = {};
    /// The names of a saved set of schools and of a watch list.
    std::string schools = {}, watchList = {};
    /// Part of his name, or of his school's.
    std::string text = {};
    bool isInOwnOrder = false;
};

/// From 1 for the best. The bounds are the same in every class.
int tierOf(float value);

/// Adds a row for each who passes the filter, the best first. Ranks are within the whole class.
void addBoard(Table& table, const DraftBoard& board, const Notebook& notebook, const BoardFilter& filter);
Table emptyBoardTable();

/// What the board's figures are, and what they were made from.
std::string describeBoard(const DraftBoard& board, Stage stage);

} // namespace hashmark
