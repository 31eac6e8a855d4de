#pragma once

#include <cereal/archives/portable_binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/common.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

/// Anything with a `serialize` member as bytes for the store, good only for the same version of the models' source.
/// Slow to compile: include it in a layer's codec.cpp alone.
namespace hashmark {

template <class T>
std::string toBytes(const T& value) {
    std::ostringstream stream;
    cereal::PortableBinaryOutputArchive archive(stream);
    archive(value);
    return std::move(stream).str();
}

template <class T>
T fromBytes(std::string bytes) {
    std::istringstream stream(std::move(bytes));
    cereal::PortableBinaryInputArchive archive(stream);
    T value;
    archive(value);
    return value;
}

} // namespace hashmark
