#include "numerics/hyperparameter.h"

#include <array>
#include <charconv>

namespace hashmark {

std::string exactNumber(double value) {
    std::array<char, 400> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed).ptr};
}

double numberNamed(std::string_view text, std::string_view key, double otherwise) {
    const std::string word = " " + std::string(key) + "=";
    if (const std::size_t start = text.find(word); start != std::string_view::npos) {
        std::from_chars(text.data() + start + word.size(), text.data() + text.size(), otherwise);
    }
    return otherwise;
}

std::string HyperparameterInfo::allowed() const {
    return (isWhole ? "a whole number from " : "from ") + exactNumber(min) + " to " + exactNumber(max) +
           (zeroMeans.empty() ? "" : ", or 0 for " + std::string(zeroMeans));
}

bool HyperparameterInfo::allows(double value) const {
    const bool inRange = (value >= min && value <= max) || (value == 0 && !zeroMeans.empty());
    return inRange && (!isWhole || value == std::trunc(value));
}

void HyperparameterInfo::check(double value) const {
    if (!allows(value)) {
        throw std::invalid_argument(std::string(key) + " must be " + allowed());
    }
}

} // namespace hashmark
