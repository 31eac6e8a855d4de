#pragma once

#include "football/league.h"

namespace hashmark {

/// Lower case, without accents, full stops or apostrophes, and with single spaces: "D'Andre St. Brown" and
/// "dandre st brown" fold to the same.
std::string foldName(std::string_view name);

/// Finds players, and the coming season's rookies, by what people type.
class PlayerIndex {
public:
    PlayerIndex() = default;
    /// `league` must outlive this object.
    explicit PlayerIndex(const League& league);

    /// Those with a name part that starts with each word of `query`, the best known first.
    [[nodiscard]] std::vector<const Player*> matching(std::string_view query) const;
    /// The first of them or, failing any, the nearest spellings.
    [[nodiscard]] std::vector<const Player*> search(std::string_view query, std::size_t limit) const;

    /// Those who have this id, or these whole words in their name.
    [[nodiscard]] std::vector<const Player*> candidates(std::string_view text) const;
    /// The one player with this id or name. Otherwise throws an error that lists the candidates.
    [[nodiscard]] const Player& identify(std::string_view text) const;

private:
    struct Entry {
        /// Folded, with a space at either end.
        std::string name;
        const Player* player;
        float renown;
    };

    [[nodiscard]] std::vector<const Player*> containing(const std::vector<std::string>& pieces) const;
    [[nodiscard]] std::vector<const Player*> nearestSpellings(const std::string& folded) const;

    /// The best known first.
    std::vector<Entry> m_entries;
};

/// "QB, KC, 2017-2024".
std::string careerSummary(const Player& player);

} // namespace hashmark
