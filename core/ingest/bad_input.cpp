#include "ingest/bad_input.h"

#include "football/text.h"

namespace hashmark {
namespace {

std::string describe(MissingHints lacking) {
    std::vector<std::string> nouns{lacking.season ? "season" : "", lacking.team ? "team" : "",
                                   lacking.player ? "player" : "", lacking.school ? "school" : ""};
    std::erase(nouns, "");
    return "it does not say which " + joinAsProse(nouns) + " it is of";
}

} // namespace

NeedsHints::NeedsHints(MissingHints lacking) : BadFile(describe(lacking)), lacking(lacking) {}

} // namespace hashmark
