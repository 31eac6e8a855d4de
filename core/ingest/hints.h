#pragma once

#include <optional>
#include <string>

namespace hashmark {

/// What a file may leave unsaid, because the page that it came from said it. A file's own columns always win.
struct ImportHints {
    std::optional<int> season = {};
    std::string team = {};
    /// A name or an id.
    std::string player = {};
    std::string school = {};
};

struct MissingHints {
    bool season = false;
    bool team = false;
    bool player = false;
    bool school = false;

    [[nodiscard]] bool any() const { return season || team || player || school; }
};

} // namespace hashmark
