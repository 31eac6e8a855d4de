#include "projection/codec.h"

#include "projection/mayfield.h"

#include <cereal/archives/portable_binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/common.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

namespace hashmark {
namespace {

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

} // namespace

std::string encode(const GroupModel& model) {
    return toBytes(model);
}

std::string encode(const std::vector<Forecast>& forecasts) {
    return toBytes(forecasts);
}

GroupModel decodeModel(std::string bytes) {
    return fromBytes<GroupModel>(std::move(bytes));
}

std::vector<Forecast> decodeForecasts(std::string bytes) {
    return fromBytes<std::vector<Forecast>>(std::move(bytes));
}

} // namespace hashmark
