#pragma once

#include <string_view>

namespace hashmark {

/// A fingerprint of the source of the models, taken when they are built, so that no change can go unnoticed.
std::string_view algorithmVersion();

} // namespace hashmark
