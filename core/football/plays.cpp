#include "football/plays.h"

#include <algorithm>

namespace hashmark {

void TextList::add(std::string_view text) {
    joined += text;
    std::replace(joined.end() - std::ssize(text), joined.end(), '\n', ' ');
    joined += '\n';
}

std::vector<std::string_view> TextList::items() const {
    std::vector<std::string_view> texts;
    for (std::size_t start = 0, end = 0; (end = joined.find('\n', start)) != std::string::npos; start = end + 1) {
        texts.push_back(std::string_view(joined).substr(start, end - start));
    }
    return texts;
}

} // namespace hashmark
