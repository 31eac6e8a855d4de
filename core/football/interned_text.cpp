#include "football/interned_text.h"

#include <mutex>
#include <unordered_set>

namespace hashmark {
namespace {

struct TextHash : std::hash<std::string_view> {
    using is_transparent = void; // NOLINT(readability-identifier-naming): the standard's name
};

} // namespace

InternedText::InternedText(std::string_view text) {
    static std::mutex turn;
    static std::unordered_set<std::string, TextHash, std::equal_to<>> texts;
    if (!text.empty()) {
        const std::scoped_lock lock(turn);
        const auto known = texts.find(text);
        m_text = &*(known != texts.end() ? known : texts.emplace(text).first);
    }
}

} // namespace hashmark
