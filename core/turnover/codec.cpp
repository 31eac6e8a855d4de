#include "turnover/codec.h"

#include "numerics/bytes.h"

namespace hashmark {

std::string encode(const LatestModels& models) {
    return toBytes(models);
}

// Half a million risks are read at every start, which is too many to take field by field.
static_assert(std::is_trivially_copyable_v<Risk>);

std::string encode(const std::vector<Risk>& risks) {
    return {reinterpret_cast<const char*>(risks.data()), risks.size() * sizeof(Risk)};
}

std::string encode(const StudyResult& result) {
    return toBytes(result);
}

void decode(std::string bytes, LatestModels& models) {
    models = fromBytes<LatestModels>(std::move(bytes));
}

void decode(std::string bytes, std::vector<Risk>& risks) {
    risks.resize(bytes.size() / sizeof(Risk));
    std::ranges::copy_n(bytes.begin(), std::ssize(risks) * std::ptrdiff_t{sizeof(Risk)},
                        reinterpret_cast<char*>(risks.data()));
}

void decode(std::string bytes, StudyResult& result) {
    result = fromBytes<StudyResult>(std::move(bytes));
}

} // namespace hashmark
