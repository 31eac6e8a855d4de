#pragma once

#include "prospects/classes.h"
#include "prospects/college_translation.h"
#include "prospects/measure_norms.h"
#include "usecases/dataset.h"
#include "usecases/table.h"

namespace hashmark {

/// A database's college football, linked to its NFL and sorted into draft classes. Any thread may use it.
class ProspectData {
public:
    explicit ProspectData(std::shared_ptr<const Dataset> dataset, const Task& task = {});
    ProspectData(const ProspectData&) = delete;
    ProspectData& operator=(const ProspectData&) = delete;

    [[nodiscard]] ClassSources sources() const { return {campus.college, finder, data->league, combine}; }
    /// The classes that follow a college season, latest first.
    [[nodiscard]] std::vector<int> years() const;
    /// Throws, saying which there are or how to get some, unless it is one of them.
    void requireClass(int year) const;

    /// By any id that he has, in college or in the NFL. Null if nobody has it.
    [[nodiscard]] const Prospect* find(std::string_view id) const;
    /// Everyone of this name, in the order of their classes.
    [[nodiscard]] std::vector<const Prospect*> named(std::string_view name) const;
    /// Those yet to play in the NFL with a name part that starts with each word, the latest class first.
    [[nodiscard]] std::vector<const Prospect*> search(std::string_view query, std::size_t limit) const;

    std::shared_ptr<const Dataset> data;
    /// Of the college tables and the lists of players.
    std::uint64_t fingerprint = 0;
    std::vector<PlayerRecord> combine;
    Campus campus;
    CareerFinder finder;
    DraftClasses classes;
    CollegeTranslation translation;
    MeasureNorms norms;

private:
    KeyIndex<Prospect> m_byId, m_byName;
    /// Folded, with a space in front, in the order of `classes`.
    std::vector<std::string_view> m_names;
    Arena m_arena;
};

bool hasPlayed(const Prospect& prospect);

/// "WR, Ohio State, class of 2024".
std::string prospectSummary(const Prospect& prospect);
/// "Al Able (WR, Ohio State, class of 2024)".
std::string nameAndSummary(const Prospect& prospect);

Table conferenceTable(const ProspectData& data);
std::string describeConferences(const ProspectData& data);
/// What a translation is and is not, with its base season.
std::string describeTranslation(const ProspectData& data);
Table unsureLinksTable(const ProspectData& data);

} // namespace hashmark
