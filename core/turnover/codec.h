#pragma once

#include "turnover/risk_model.h"
#include "turnover/study.h"

/// Turnover models and results as bytes for the store.
namespace hashmark {

/// What is learned from every play, for questions about the next game.
struct LatestModels {
    RiskModel risk;
    std::array<SituationModel, 2> conversion;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(risk, conversion);
    }
};

std::string encode(const LatestModels& models);
std::string encode(const std::vector<Risk>& risks);
std::string encode(const StudyResult& result);
void decode(std::string bytes, LatestModels& models);
void decode(std::string bytes, std::vector<Risk>& risks);
void decode(std::string bytes, StudyResult& result);

} // namespace hashmark
