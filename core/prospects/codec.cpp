#include "numerics/bytes.h"
#include "prospects/prospect_model.h"

namespace hashmark {

std::string encode(const ProspectModel& model) {
    return toBytes(model);
}

ProspectModel decodeProspectModel(std::string bytes) {
    return fromBytes<ProspectModel>(std::move(bytes));
}

} // namespace hashmark
