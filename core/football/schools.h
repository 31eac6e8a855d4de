#pragma once

#include <string>
#include <string_view>

namespace hashmark {

/// The conference of every school outside the top division.
inline constexpr std::string_view otherConference = "Other";

/// The same for the usual spellings of a school: "Ohio St." and "Ohio State", "Pitt" and "Pittsburgh".
std::string schoolKey(std::string_view name);

/// One spelling for each conference: "Mid-American" for "MAC". One that it does not know stays as it is.
std::string conferenceName(std::string_view text);

} // namespace hashmark
