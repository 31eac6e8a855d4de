#pragma once

#include "store/imports.h"

/// Reads imports back. SQLite does not notice a spoilt byte inside a row, so each is held against its fingerprint.
namespace hashmark {

/// What `addImports` needs to bring the import in again. Nothing if it is damaged, or there is none.
std::optional<NewImport> readImport(Database& database, std::int64_t id);

/// By import, the sum of the fingerprints of those of its rows that were read.
using FingerprintsByImport = std::map<std::int64_t, std::uint64_t>;

/// Throws, naming the import, if any of these no longer holds the rows that it was given.
void requireSound(SQLite::Database& connection, const FingerprintsByImport& read);

} // namespace hashmark
