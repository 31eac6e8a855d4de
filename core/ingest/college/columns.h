#pragma once

#include "football/text.h"
#include "ingest/fields.h"
#include "ingest/unique_rows.h"

/// What the college layouts share.
namespace hashmark {

/// The first column with any of `names`, which are squeezed and separated by spaces.
Field looseField(const Header& header, std::string_view names);

/// The statistic that a squeezed name such as "rushingyds" stands for in any college source.
std::optional<Stat> collegeStat(std::string_view name);

std::optional<float> readStat(const Field& field, const Row& row, Stat stat);

/// Both numbers of a cell such as "9/13" or "18-29".
std::optional<std::pair<float, float>> readMadeAndTried(const Field& field, const Row& row);

/// Every column of a header that holds a player's statistic.
class StatColumns {
public:
    /// With `isGrouped`, each name is read after that of its group in the row above.
    explicit StatColumns(const Header& header, bool isGrouped = false);

    [[nodiscard]] StatLine read(const Row& row) const;
    /// Zero for every statistic that has a column.
    [[nodiscard]] StatLine zeros() const;

private:
    std::vector<std::pair<Field, Stat>> m_single;
    std::vector<std::tuple<Field, Stat, Stat>> m_paired;
};

/// From 1 for "FR" or "1". Nothing for anything else, such as the season that some rosters put there.
std::optional<int> readClassYear(const Field& field, const Row& row);

/// Gives `player` the height and weight in a row, unless they are placeholders.
void readSize(const Field& height, const Field& weight, const Row& row, CollegePlayerRecord& player);

/// The id of a school that a row only names.
std::string schoolStandIn(std::string_view name);

/// One record per key, filled from as many rows as speak of it.
template <class Record>
class Gathered {
public:
    /// The record with the key of `first`, which starts as `first`.
    Record& at(Record first) {
        const auto [place, isNew] = m_places.try_emplace(fingerprintOfKey(first), m_records.size());
        return isNew ? m_records.emplace_back(std::move(first)) : m_records[place->second];
    }

    std::vector<Record> take() { return std::move(m_records); }

private:
    std::unordered_map<std::uint64_t, std::size_t> m_places;
    std::vector<Record> m_records;
};

std::vector<Layout> collegeSeasonLayouts();
std::vector<Layout> collegeListLayouts();
std::vector<Layout> collegeGameLayouts();
std::vector<Layout> collegeBoxLayouts();

} // namespace hashmark
