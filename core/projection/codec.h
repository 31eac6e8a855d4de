#pragma once

#include "projection/forecast.h"

/// Models and forecasts as bytes for the store. The bytes are good only for the same `algorithmVersion`.
namespace hashmark {

struct GroupModel;
struct NeighbourTrial;
struct PooledModel;

std::string encode(const GroupModel& model);
std::string encode(const std::vector<Forecast>& forecasts);
std::string encode(const PooledModel& model);
std::string encode(const std::vector<NeighbourTrial>& trials);
std::vector<NeighbourTrial> decodeTrials(std::string bytes);
PooledModel decodePooled(std::string bytes);
GroupModel decodeModel(std::string bytes);
std::vector<Forecast> decodeForecasts(std::string bytes);

} // namespace hashmark
