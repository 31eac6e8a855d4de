#pragma once

#include "numerics/boosting.h"

#include <memory>

namespace hashmark {

/// Another library's boosted trees, on one thread, with our settings. The libraries are loaded at run time from
/// HASHMARK_PEERS/lib, so nothing of Hashmark depends on them.
class BoosterPeer {
public:
    virtual ~BoosterPeer() = default;
    virtual void fit(const Matrix<float>& rows, std::span<const float> outcomes, const BoostingOptions& options,
                     std::size_t bins) = 0;
    /// Log-odds.
    virtual std::vector<float> score(const Matrix<float>& rows) = 0;
};

/// Both throw if the library cannot be loaded.
std::unique_ptr<BoosterPeer> loadXgboost();
std::unique_ptr<BoosterPeer> loadLightgbm();

} // namespace hashmark
