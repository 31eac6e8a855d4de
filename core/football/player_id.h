#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hashmark {

/// An id together with who issued it, written "pfr:SmitJo00". A player is a set of these, and the one of the earliest
/// scheme is Hashmark's own `player_id` for him.
using PlayerId = std::string;

/// `Table` is for ids that a file in Hashmark's format makes up for itself; `User` for a player added by hand.
enum class IdScheme : std::uint8_t { Pfr, Gsis, Espn, Table, User };

PlayerId makePlayerId(IdScheme scheme, std::string_view value);
IdScheme schemeOf(std::string_view id);
std::string_view valueOf(std::string_view id);

/// Reads the `player_id` column of Hashmark's format: a PFR or GSIS id by its shape, else the file's own.
PlayerId playerIdFromText(std::string_view text);

/// In lower case with hyphens, and without stops or a suffix such as "Jr.", so that two spellings of a name compare
/// equal.
std::string nameKey(std::string_view name);

/// Stands in for the id of a row that has none, until the store finds whose row it is. `birthYear` may be zero, and
/// `namesake` tells two of one name and age apart.
PlayerId standInId(std::string_view name, int birthYear, std::string_view namesake = {});
bool isStandIn(std::string_view id);

} // namespace hashmark
