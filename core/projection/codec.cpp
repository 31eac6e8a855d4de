#include "projection/codec.h"

#include "numerics/bytes.h"
#include "projection/mayfield.h"
#include "projection/tuning.h"

namespace hashmark {
std::string encode(const GroupModel& model) {
    return toBytes(model);
}

std::string encode(const std::vector<Forecast>& forecasts) {
    return toBytes(forecasts);
}

std::string encode(const PooledModel& model) {
    return toBytes(model);
}

std::string encode(const std::vector<NeighbourTrial>& trials) {
    return toBytes(trials);
}

std::vector<NeighbourTrial> decodeTrials(std::string bytes) {
    return fromBytes<std::vector<NeighbourTrial>>(std::move(bytes));
}

PooledModel decodePooled(std::string bytes) {
    return fromBytes<PooledModel>(std::move(bytes));
}

GroupModel decodeModel(std::string bytes) {
    return fromBytes<GroupModel>(std::move(bytes));
}

std::vector<Forecast> decodeForecasts(std::string bytes) {
    return fromBytes<std::vector<Forecast>>(std::move(bytes));
}

} // namespace hashmark
