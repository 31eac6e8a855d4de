#include "football/position.h"

#include "football/text.h"

#include <unordered_map>

namespace hashmark {
namespace {

using enum Role;

Role roleFromToken(std::string_view token) {
    static const std::unordered_map<std::string_view, Role> roles = [] {
        const std::initializer_list<std::pair<Role, std::string_view>> spellings{
            {Quarterback, "QB"},
            {Halfback, "RB HB TB LH RH"},
            {Fullback, "FB"},
            {Receiver, "WR FL SE"},
            {TightEnd, "TE"},
            {Tackle, "T OT LT RT"},
            {Guard, "G OG LG RG"},
            {Centre, "C"},
            {AnyBlocker, "OL"},
            {DefensiveTackle, "DT LDT RDT"},
            {NoseTackle, "NT"},
            {DefensiveEnd, "DE LDE RDE"},
            {AnyDefensiveLineman, "DL"},
            {OutsideLinebacker, "OLB LOLB ROLB"},
            {OffBallLinebacker, "ILB LILB RILB MLB LLB RLB WLB SLB"},
            {AnyLinebacker, "LB"},
            {Cornerback, "CB LCB RCB"},
            {Safety, "S FS SS SAF"},
            {AnyDefensiveBack, "DB"},
            {Kicker, "K PK"},
            {Punter, "P"},
            {LongSnapper, "LS"},
        };
        std::unordered_map<std::string_view, Role> result;
        for (const auto& [role, tokens] : spellings) {
            for (const std::string_view spelling : split(tokens, " ")) {
                result.emplace(spelling, role);
            }
        }
        return result;
    }();
    const auto found = roles.find(upperAscii(token));
    return found != roles.end() ? found->second : Unknown;
}

/// The bare label that covers `role`, if one does.
Role family(Role role) {
    for (const auto& [first, bare] : {std::pair{Tackle, AnyBlocker},
                                      {DefensiveTackle, AnyDefensiveLineman},
                                      {OutsideLinebacker, AnyLinebacker},
                                      {Cornerback, AnyDefensiveBack}}) {
        if (role >= first && role <= bare) {
            return bare;
        }
    }
    return Unknown;
}

Role sharpen(Role role, Role clue) {
    return role == Unknown || family(clue) == role ? clue : role;
}

Role sharpen(Role role, std::span<const std::string_view> labels) {
    for (const std::string_view label : labels) {
        if (role != Unknown && family(role) != role) {
            break;
        }
        for (const std::string_view token : split(label, "/-,; ")) {
            role = sharpen(role, roleFromToken(token));
        }
    }
    return role;
}

// Pounds, about midway between the typical weights on either side.
constexpr int interiorLinemanWeight = 285;
constexpr int rushLinebackerWeight = 250;
constexpr int safetyWeight = 201;

Role sharpenBySize(Role role, int weight) {
    switch (role) {
    case AnyDefensiveLineman:
        return weight >= interiorLinemanWeight ? DefensiveTackle : DefensiveEnd;
    case AnyLinebacker:
        return weight >= rushLinebackerWeight ? OutsideLinebacker : OffBallLinebacker;
    case AnyDefensiveBack:
        return weight >= safetyWeight ? Safety : Cornerback;
    default:
        return role;
    }
}

Group groupOf(Role role, Front front, int weight) {
    const auto isThreeFour = [&](int weightIfUnknown) {
        return front == Front::Unknown ? weight >= weightIfUnknown : front == Front::ThreeFour;
    };
    switch (role) {
    case Quarterback:
        return Group::QB;
    case Halfback:
    case Fullback:
        return Group::RB;
    case Receiver:
        return Group::WR;
    case TightEnd:
        return Group::TE;
    case Tackle:
    case Guard:
    case Centre:
    case AnyBlocker:
        return Group::OL;
    case DefensiveTackle:
    case NoseTackle:
        return Group::DL;
    case DefensiveEnd:
        return isThreeFour(interiorLinemanWeight) ? Group::DL : Group::Edge;
    case OutsideLinebacker:
        return isThreeFour(rushLinebackerWeight) ? Group::Edge : Group::LB;
    case OffBallLinebacker:
        return Group::LB;
    case Cornerback:
        return Group::CB;
    case Safety:
        return Group::S;
    case Kicker:
        return Group::K;
    case Punter:
        return Group::P;
    case LongSnapper:
        return Group::LS;
    default:
        return Group::Unknown;
    }
}

} // namespace

Front frontFromLabel(std::string_view label) {
    if (label.size() != 3 || label[1] != '-' || label[0] < '1' || label[0] > '9') {
        return Front::Unknown;
    }
    return label[0] <= '3' ? Front::ThreeFour : Front::FourThree;
}

Position resolvePosition(const PositionEvidence& evidence) {
    const int weight = evidence.weight.value_or(0);
    Role role = sharpen(Unknown, evidence.seasonLabels);
    role = sharpen(role, evidence.previous);
    role = sharpenBySize(sharpen(role, evidence.careerLabels), weight);
    return {role, groupOf(role, evidence.front, weight)};
}

} // namespace hashmark
