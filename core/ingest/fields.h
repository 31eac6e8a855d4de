#pragma once

#include "ingest/layout.h"

namespace hashmark {

/// A column of another source's layout, which a file may lack. Its readers throw `BadCell` with the whole cause.
class Field {
public:
    Field() = default;
    /// The first of `names`, separated by spaces, that the header has.
    Field(const Header& header, std::string_view names);
    Field(std::size_t column, std::string name) : m_name(std::move(name)), m_column(column) {}

    [[nodiscard]] bool exists() const { return m_column.has_value(); }
    [[nodiscard]] const std::string& name() const { return m_name; }

    /// Empty, or nothing, where the cell is blank or the column absent.
    [[nodiscard]] std::string_view text(const Row& row) const;
    [[nodiscard]] std::optional<int> whole(const Row& row, int min, int max) const;
    [[nodiscard]] std::optional<float> number(const Row& row, bool isWhole, double min, double max) const;
    [[nodiscard]] std::optional<int> year(const Row& row) const { return whole(row, earliestYear, latestYear); }
    [[nodiscard]] std::optional<int> flag(const Row& row) const;
    [[nodiscard]] std::string id(const Row& row) const { return parseId(text(row)); }
    [[nodiscard]] TeamCode team(const Row& row, int season) const;
    [[nodiscard]] std::string date(const Row& row, DateEvidence& dates) const;

    /// The same for a cell that must not be blank.
    [[nodiscard]] int requiredWhole(const Row& row, int min, int max) const;
    [[nodiscard]] int requiredYear(const Row& row) const { return requiredWhole(row, earliestYear, latestYear); }
    [[nodiscard]] std::string requiredId(const Row& row) const { return parseId(requiredText(row)); }
    [[nodiscard]] TeamCode requiredTeam(const Row& row, int season) const;
    [[nodiscard]] std::string_view requiredText(const Row& row) const;

    /// Calls `read(text)` unless the cell is blank, and names this column in any complaint.
    template <class Read>
    auto read(const Row& row, const Read& read) const -> std::optional<decltype(read(std::string_view()))> {
        const std::string_view cell = text(row);
        try {
            using Result = std::optional<decltype(read(cell))>;
            return cell.empty() ? Result() : Result(std::in_place, read(cell));
        } catch (const BadCell& error) {
            throw BadCell(describeBadCell(m_name, cell, error.what()));
        }
    }

private:
    std::string m_name;
    std::optional<std::size_t> m_column;
};

/// The column that says where a team played.
class SiteColumn {
public:
    explicit SiteColumn(const Header& header) : m_field(header, "site") {}

    /// "HOME", "AWAY" or "NEUTRAL", and empty for a blank.
    std::string_view read(const Row& row);

    /// A game log that marks away games with "@", and no game as at home, leaves home games blank.
    void fillBlanks(auto& games) const {
        for (auto& game : games) {
            if (game.site.empty() && m_hasAtSign && !m_hasHome) {
                game.site = "HOME";
            }
        }
    }

private:
    Field m_field;
    bool m_hasAtSign = false;
    bool m_hasHome = false;
};

} // namespace hashmark
