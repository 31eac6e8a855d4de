#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

namespace hashmark {

/// Reads a plain or gzipped text file, piece by piece, as UTF-8. Throws `BadFile` for one that is damaged, is not
/// Unicode text, or unpacks to more than `maxBytes`.
class TextFile {
public:
    static constexpr std::size_t maxBytes = std::size_t{1} << 30U;

    explicit TextFile(const std::filesystem::path& path);
    ~TextFile();

    /// The next piece, valid until the following call; empty at the end.
    std::string_view next();

    /// The share of the file read so far.
    [[nodiscard]] double progress() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace hashmark
