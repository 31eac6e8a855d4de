#pragma once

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

} // namespace hashmark
