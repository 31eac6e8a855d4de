#include "usecases/player_index.h"

#include "football/text.h"

#include <QString>

namespace hashmark {
namespace {

constexpr std::size_t candidatesToList = 12;

/// Recent seasons count for more, since most searches are for today's players.
float renownOf(const Player& player, int lastSeason) {
    float renown = 0;
    for (const PlayerSeason& line : player.seasons) {
        const float worth = std::fmax(line.stats["av"_stat], 0.0F) + std::fmax(line.stats["games"_stat], 0.0F) / 16;
        renown += worth * (1 + 12 / static_cast<float>(1 + lastSeason - line.season));
    }
    return renown;
}

/// Each word with a space in front and `after` behind.
std::vector<std::string> wrappedWords(std::string_view folded, std::string_view after) {
    std::vector<std::string> words;
    for (const std::string_view word : split(folded, " ")) {
        words.push_back(" " + std::string(word) + std::string(after));
    }
    return words;
}

std::string listCandidates(std::span<const Player* const> players) {
    std::string text;
    for (const Player* player : players.first(std::min(players.size(), candidatesToList))) {
        text += "\n  " + player->id() + "  " + player->bio.name + " (" + careerSummary(*player) + ")";
    }
    const std::size_t more = players.size() - std::min(players.size(), candidatesToList);
    return more > 0 ? text + "\n  and " + std::to_string(more) + " more" : text;
}

bool hasId(const Player& player, std::string_view text) {
    const auto matches = [&](const PlayerId& id) { return id == text || valueOf(id) == text; };
    return std::ranges::any_of(player.ids, matches) || text == player.bio.esbId || text == player.bio.collegeId;
}

} // namespace

std::string foldName(std::string_view name) {
    // Nearly every name is already as it would come out below, but for its capitals.
    const auto isPlain = [](char c) { return c == ' ' || (c >= 'a' && c <= 'z'); };
    if (std::string lower = lowerAscii(name); std::ranges::all_of(lower, isPlain) && !lower.starts_with(' ') &&
                                              !lower.ends_with(' ') && !lower.contains("  ")) {
        return lower;
    }
    QString kept;
    const QString text = QString::fromUtf8(QByteArrayView(name));
    for (const QChar c : text.normalized(QString::NormalizationForm_KD)) {
        if (!c.isMark() && !QStringView(u".'\u2019").contains(c)) {
            kept += c.isLetterOrNumber() ? c.toCaseFolded() : u' ';
        }
    }
    return kept.simplified().toStdString();
}

PlayerIndex::PlayerIndex(const League& league) {
    int latest = 0;
    for (const Player& player : league.players()) {
        latest = std::max(latest, player.seasons.back().season);
    }
    m_entries.reserve(league.players().size());
    for (const Player& player : league.players()) {
        const float renown = renownOf(player, latest);
        m_entries.push_back({" " + foldName(player.bio.name) + " ", &player, renown});
    }
    const Roster coming = league.rosterOf(league.lastFinishedSeason().value_or(0) + 1);
    for (const Player& entrant : league.entrants()) {
        if (coming.places.contains(entrant.id())) {
            const float renown = 600 / static_cast<float>(entrant.bio.draftPick.value_or(300) + 4);
            m_entries.push_back({" " + foldName(entrant.bio.name) + " ", &entrant, renown});
        }
    }
    std::ranges::stable_sort(m_entries, std::greater(), &Entry::renown);
}

std::vector<const Player*> PlayerIndex::containing(const std::vector<std::string>& pieces) const {
    std::vector<const Player*> found;
    for (const Entry& entry : m_entries) {
        const auto isInName = [&](const std::string& piece) { return entry.name.contains(piece); };
        if (std::ranges::all_of(pieces, isInName)) {
            found.push_back(entry.player);
        }
    }
    return found;
}

std::vector<const Player*> PlayerIndex::nearestSpellings(const std::string& folded) const {
    // By the share of the query's letter pairs that the name has too, which forgives a slip or two.
    const std::string query = " " + folded + " ";
    const auto pairAt = [](const std::string& text, std::size_t i) {
        return std::size_t{static_cast<unsigned char>(text[i])} << 8U | static_cast<unsigned char>(text[i + 1]);
    };
    std::vector<const Entry*> lastSeenIn(std::size_t{1} << 16U);
    std::vector<std::pair<std::size_t, const Player*>> scored;
    for (const Entry& entry : m_entries) {
        for (std::size_t i = 0; i + 1 < entry.name.size(); ++i) {
            lastSeenIn[pairAt(entry.name, i)] = &entry;
        }
        std::size_t shared = 0;
        for (std::size_t i = 0; i + 1 < query.size(); ++i) {
            shared += lastSeenIn[pairAt(query, i)] == &entry ? 1 : 0;
        }
        if (8 * shared >= 5 * (query.size() - 1)) {
            scored.emplace_back(shared, entry.player);
        }
    }
    std::ranges::stable_sort(scored, std::greater(), [](const auto& match) { return match.first; });
    std::vector<const Player*> found(std::min(scored.size(), candidatesToList));
    std::ranges::transform(std::span(scored).first(found.size()), found.begin(),
                           [](auto& match) { return match.second; });
    return found;
}

std::vector<const Player*> PlayerIndex::matching(std::string_view query) const {
    return containing(wrappedWords(foldName(query), ""));
}

std::vector<const Player*> PlayerIndex::search(std::string_view query, std::size_t limit) const {
    constexpr std::size_t longestQuery = 200;
    const std::string folded = foldName(query.substr(0, longestQuery));
    std::vector<const Player*> found = folded.empty() ? std::vector<const Player*>() : matching(folded);
    if (found.empty() && folded.size() > 3) {
        found = nearestSpellings(folded);
    }
    found.resize(std::min(found.size(), limit));
    return found;
}

std::vector<const Player*> PlayerIndex::candidates(std::string_view text) const {
    const std::string folded = foldName(text);
    const std::string padded = " " + folded + " ";
    std::vector<const Player*> byId;
    std::vector<const Player*> found;
    for (const Entry& entry : m_entries) {
        if (!text.empty() && hasId(*entry.player, text)) {
            byId.push_back(entry.player);
        } else if (entry.name == padded) {
            found.push_back(entry.player);
        }
    }
    found = byId.empty() ? found : byId;
    return found.empty() && !folded.empty() ? containing(wrappedWords(folded, " ")) : found;
}

const Player& PlayerIndex::identify(std::string_view text) const {
    std::vector<const Player*> found = candidates(text);
    if (found.size() == 1) {
        return *found.front();
    }
    const std::string quoted = "'" + std::string(text) + "'";
    if (!found.empty()) {
        throw std::runtime_error(quoted + " could be several players. Give one's id:" + listCandidates(found));
    }
    found = search(text, candidatesToList);
    throw std::runtime_error("no player has the name or id " + quoted +
                             (found.empty() ? "" : ". The nearest are:" + listCandidates(found)));
}

std::string careerSummary(const Player& player) {
    if (player.seasons.empty()) {
        return player.bio.college.empty() ? "rookie" : "rookie, " + player.bio.college;
    }
    const PlayerSeason& last = player.seasons.back();
    std::vector<std::string> parts{std::string(info(last.position.group).code), last.team,
                                   seasonRange(player.seasons.front().season, last.season)};
    std::erase(parts, "");
    return join(parts, ", ");
}

} // namespace hashmark
