#pragma once

#include "ingest/hints.h"

#include <stdexcept>

namespace hashmark {

/// A file that must be refused whole. The message gives the cause; whoever catches it names the file.
struct BadFile : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A file that holds none of the tables that can be imported.
struct UnknownLayout : BadFile {
    using BadFile::BadFile;
};

/// A known table with nothing under its header.
struct EmptyTable : BadFile {
    EmptyTable() : BadFile("it has a header but no rows") {}
};

/// A table that can be imported once the user says what it is of.
struct NeedsHints : BadFile {
    explicit NeedsHints(MissingHints lacking);

    MissingHints lacking;
};

} // namespace hashmark
