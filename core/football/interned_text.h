#pragma once

#include <string>
#include <string_view>

namespace hashmark {

/// A text that many rows repeat, such as a team or a position's label, in the space of a pointer. Each spelling is
/// kept once, until the program ends.
class InternedText {
public:
    InternedText() = default;
    // NOLINTBEGIN(google-explicit-constructor): it stands in for a string
    InternedText(std::string_view text);
    InternedText(const std::string& text) : InternedText(std::string_view(text)) {}
    InternedText(const char* text) : InternedText(std::string_view(text)) {}
    operator const std::string&() const { return *m_text; }
    operator std::string_view() const { return *m_text; }
    // NOLINTEND(google-explicit-constructor)

    [[nodiscard]] const std::string& text() const { return *m_text; }
    [[nodiscard]] bool empty() const { return m_text->empty(); }

    bool operator==(const InternedText&) const = default;
    template <class Text>
    bool operator==(const Text& other) const {
        return *m_text == other;
    }

    template <class Archive>
    [[nodiscard]] std::string save_minimal(const Archive&) const { // NOLINT(readability-identifier-naming): cereal's
        return *m_text;
    }
    template <class Archive>
    void load_minimal(const Archive&, const std::string& text) { // NOLINT(readability-identifier-naming): cereal's
        *this = text;
    }

private:
    static inline const std::string nothing;

    const std::string* m_text = &nothing;
};

} // namespace hashmark
