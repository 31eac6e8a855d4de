#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace hashmark {

/// The position groups. The first twelve are projected; long snappers and unknown positions are only listed.
enum class Group : std::uint8_t { QB, RB, WR, TE, OL, DL, Edge, LB, CB, S, K, P, LS, Unknown };

inline constexpr std::array projectedGroups{Group::QB,   Group::RB, Group::WR, Group::TE, Group::OL, Group::DL,
                                            Group::Edge, Group::LB, Group::CB, Group::S,  Group::K,  Group::P};

class GroupSet {
public:
    constexpr GroupSet(std::initializer_list<Group> groups) {
        for (const Group group : groups) {
            m_bits |= 1U << static_cast<unsigned>(group);
        }
    }

    [[nodiscard]] constexpr bool contains(Group group) const {
        return (m_bits >> static_cast<unsigned>(group) & 1U) != 0;
    }

    constexpr GroupSet operator|(GroupSet other) const {
        other.m_bits |= m_bits;
        return other;
    }

private:
    unsigned m_bits = 0;
};

inline constexpr GroupSet offensiveGroups{Group::QB, Group::RB, Group::WR, Group::TE, Group::OL};
inline constexpr GroupSet defensiveGroups{Group::DL, Group::Edge, Group::LB, Group::CB, Group::S};
inline constexpr GroupSet everyGroup =
    offensiveGroups | defensiveGroups | GroupSet{Group::K, Group::P, Group::LS, Group::Unknown};

constexpr bool isProjected(Group group) {
    return group < Group::LS;
}

struct GroupInfo {
    std::string_view code;
    std::string_view name;
    std::string_view plural;
};

const GroupInfo& info(Group group);

/// The group with this code, in any letter case.
std::optional<Group> groupFromCode(std::string_view code);

} // namespace hashmark
