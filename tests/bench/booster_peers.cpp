#include "tests/bench/booster_peers.h"

#include <QLibrary>

namespace hashmark {
namespace {

/// A C library whose functions return zero on success.
class PeerLibrary {
public:
    explicit PeerLibrary(const QString& file) : m_library(qEnvironmentVariable("HASHMARK_PEERS") + "/lib/" + file) {
        qputenv("OMP_NUM_THREADS", "1");
        if (!m_library.load()) {
            throw std::runtime_error("set HASHMARK_PEERS to a prefix that has " + file.toStdString());
        }
    }

    /// The arguments must have exactly the function's types.
    template <class... Arguments>
    void operator()(const char* name, Arguments... arguments) {
        const auto function = reinterpret_cast<int (*)(Arguments...)>(m_library.resolve(name));
        if (function == nullptr || function(arguments...) != 0) {
            throw std::runtime_error(std::string(name) + " failed");
        }
    }

private:
    QLibrary m_library;
};

class Xgboost final : public BoosterPeer {
public:
    void fit(const Matrix<float>& rows, std::span<const float> outcomes, const BoostingOptions& options,
             std::size_t bins) override {
        void* matrix = nullptr;
        m_call("XGDMatrixCreateFromMat", rows.values().data(), std::uint64_t{rows.rows()},
               std::uint64_t{rows.columns()}, missing, &matrix);
        m_call("XGDMatrixSetFloatInfo", matrix, "label", outcomes.data(), std::uint64_t{outcomes.size()});
        m_call("XGBoosterCreate", &matrix, std::uint64_t{1}, &m_booster);
        const std::initializer_list<std::pair<const char*, std::string>> settings{
            {"objective", "binary:logistic"},
            {"tree_method", "hist"},
            {"nthread", "1"},
            {"max_bin", std::to_string(bins)},
            {"max_depth", std::to_string(options.depth)},
            {"eta", std::to_string(options.learningRate)},
            {"subsample", std::to_string(options.rowShare)}};
        for (const auto& [name, value] : settings) {
            m_call("XGBoosterSetParam", m_booster, name, value.c_str());
        }
        for (int tree = 0; tree < static_cast<int>(options.trees); ++tree) {
            m_call("XGBoosterUpdateOneIter", m_booster, tree, matrix);
        }
        m_call("XGDMatrixFree", matrix);
    }

    std::vector<float> score(const Matrix<float>& rows) override {
        // In place, which is its fastest way.
        const std::string array = R"({"data": [)" +
                                  std::to_string(reinterpret_cast<std::uintptr_t>(rows.values().data())) +
                                  R"(, true], "shape": [)" + std::to_string(rows.rows()) + ", " +
                                  std::to_string(rows.columns()) + R"(], "typestr": "<f4", "version": 3})";
        const char* config =
            R"({"type": 1, "training": false, "iteration_begin": 0, "iteration_end": 0, "strict_shape": false, "missing": NaN, "cache_id": 0})";
        const std::uint64_t* shape = nullptr;
        std::uint64_t dimensions = 0;
        const float* scores = nullptr;
        m_call("XGBoosterPredictFromDense", m_booster, array.c_str(), config, static_cast<void*>(nullptr), &shape,
               &dimensions, &scores);
        return {scores, scores + rows.rows()};
    }

private:
    PeerLibrary m_call{"libxgboost"};
    void* m_booster = nullptr;
};

class Lightgbm final : public BoosterPeer {
public:
    void fit(const Matrix<float>& rows, std::span<const float> outcomes, const BoostingOptions& options,
             std::size_t bins) override {
        const std::string settings = "objective=binary metric=None num_threads=1 verbosity=-1 force_row_wise=true "
                                     "lambda_l2=1 min_data_in_leaf=1 "
                                     "min_sum_hessian_in_leaf=1 bagging_freq=1 max_bin=" +
                                     std::to_string(bins) + " max_depth=" + std::to_string(options.depth) +
                                     " num_leaves=" + std::to_string(1U << options.depth) +
                                     " learning_rate=" + std::to_string(options.learningRate) +
                                     " bagging_fraction=" + std::to_string(options.rowShare);
        void* data = nullptr;
        m_call("LGBM_DatasetCreateFromMat", rows.values().data(), float32, static_cast<int>(rows.rows()),
               static_cast<int>(rows.columns()), 1, settings.c_str(), static_cast<void*>(nullptr), &data);
        m_call("LGBM_DatasetSetField", data, "label", outcomes.data(), static_cast<int>(outcomes.size()), float32);
        m_call("LGBM_BoosterCreate", data, settings.c_str(), &m_booster);
        for (std::size_t tree = 0; tree < options.trees; ++tree) {
            int finished = 0;
            m_call("LGBM_BoosterUpdateOneIter", m_booster, &finished);
        }
    }

    std::vector<float> score(const Matrix<float>& rows) override {
        constexpr int rawScore = 1;
        std::vector<double> scores(rows.rows());
        std::int64_t count = 0;
        m_call("LGBM_BoosterPredictForMat", m_booster, rows.values().data(), float32, static_cast<int>(rows.rows()),
               static_cast<int>(rows.columns()), 1, rawScore, 0, -1, "num_threads=1", &count, scores.data());
        return {scores.begin(), scores.end()};
    }

private:
    static constexpr int float32 = 0;

    PeerLibrary m_call{"lib_lightgbm"};
    void* m_booster = nullptr;
};

} // namespace

std::unique_ptr<BoosterPeer> loadXgboost() {
    return std::make_unique<Xgboost>();
}

std::unique_ptr<BoosterPeer> loadLightgbm() {
    return std::make_unique<Lightgbm>();
}

} // namespace hashmark
