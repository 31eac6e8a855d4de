#pragma once

#include "usecases/prospects/notebook.h"
#include "usecases/prospects/prospect_card.h"

namespace hashmark {

/// Null if the text could mean one who has played in the NFL, or means no prospect. Throws, listing them, if it means
/// several.
const Prospect* findProspect(const Notebook& notebook, const std::string& nameOrId);

/// A prospect who was asked for where an NFL player might have been.
class NamedProspect {
public:
    /// As `findProspect`, for a caller that has no notebook.
    static std::optional<NamedProspect> find(const std::shared_ptr<const Dataset>& data, const std::string& nameOrId,
                                             const Task& task = {});

    [[nodiscard]] const ProspectData& data() const { return *m_data; }
    [[nodiscard]] const Prospect& prospect() const { return m_prospect; }

    /// Throws unless that is his first season, or none is asked for.
    void requireFirstSeason(std::optional<int> season) const;

    /// In the columns of `projectPlayer`. Both throw, saying why, if he is not projected.
    [[nodiscard]] Table projection(std::uint32_t seed, const Task& task = {}) const;
    [[nodiscard]] Table comparables(std::uint32_t seed, const Task& task = {}) const;

private:
    NamedProspect(std::shared_ptr<const ProspectData> data, Prospect prospect)
        : m_data(std::move(data)), m_prospect(prospect) {}
    [[nodiscard]] Table tabulate(std::uint32_t seed, const Task& task, Table (*make)(const ProspectView&)) const;

    std::shared_ptr<const ProspectData> m_data;
    Prospect m_prospect;
};

} // namespace hashmark
