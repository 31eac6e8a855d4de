#include "store/identity.h"

#include <utility>

namespace hashmark {

std::size_t Identities::setOf(const PlayerId& id) {
    const auto [entry, isNew] = m_setById.try_emplace(id, m_sets.size());
    if (isNew) {
        m_sets.push_back({id});
    }
    return entry->second;
}

void Identities::link(const PlayerRecord& row) {
    for (const auto& [scheme, value] :
         {std::pair{IdScheme::Pfr, &row.pfrId}, {IdScheme::Gsis, &row.gsisId}, {IdScheme::Espn, &row.espnId}}) {
        if (value->empty()) {
            continue;
        }
        const std::size_t own = setOf(row.player);
        const std::size_t other = setOf(makePlayerId(scheme, *value));
        // Any number of files may each have made up an id for the same player.
        const bool clash = std::ranges::any_of(m_sets[other], [&](const PlayerId& id) {
            return schemeOf(id) != IdScheme::Table && std::ranges::contains(m_sets[own], schemeOf(id), schemeOf);
        });
        if (own == other || clash) {
            continue;
        }
        for (PlayerId& id : std::exchange(m_sets[other], {})) {
            m_setById[id] = own;
            m_sets[own].push_back(std::move(id));
        }
        std::ranges::sort(m_sets[own], {}, [](const PlayerId& id) { return std::pair(schemeOf(id), valueOf(id)); });
    }
}

const PlayerId& Identities::canonical(const PlayerId& id) const {
    const auto found = m_setById.find(id);
    return found != m_setById.end() ? m_sets[found->second].front() : id;
}

std::vector<PlayerId> Identities::idsOf(const PlayerId& id) const {
    const auto found = m_setById.find(id);
    return found != m_setById.end() ? m_sets[found->second] : std::vector{id};
}

} // namespace hashmark
