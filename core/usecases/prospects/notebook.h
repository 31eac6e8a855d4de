#pragma once

#include "store/scout_work.h"
#include "usecases/prospects/prospect_data.h"

namespace hashmark {

enum class ListKind : std::uint8_t { Watch, Order, Schools };

/// The name under which a list is stored.
std::string listKey(ListKind kind, std::string_view name);

/// The scout's own work, laid over the data of the day. Nothing stored is ever rewritten to fit the data: an entry
/// whose man is gone waits for him.
class Notebook {
public:
    Notebook(ScoutWork work, std::shared_ptr<const ProspectData> data);

    [[nodiscard]] const ScoutWork& work() const { return m_work; }
    [[nodiscard]] const ProspectData& data() const { return *m_data; }

    /// A prospect of the data's or of his own, by any id. Null if there is none.
    [[nodiscard]] const Prospect* find(const std::string& id) const;
    /// By the id, or if that is lost by a name that only one has.
    [[nodiscard]] const Prospect* prospectOf(const Anchor& anchor) const;
    [[nodiscard]] const Player* playerOf(const Anchor& anchor) const;
    [[nodiscard]] const std::vector<Prospect>& added() const { return m_added; }

    /// Null if he has written nothing.
    [[nodiscard]] const ScoutNote* noteOf(const Prospect& prospect) const;
    /// With the scout's own measurements.
    [[nodiscard]] Prospect measured(Prospect prospect) const;
    /// The scout's word, or else what the data suggests.
    [[nodiscard]] std::string_view statusOf(const Prospect& prospect) const;

    [[nodiscard]] std::vector<std::string> listNames(ListKind kind) const;
    [[nodiscard]] std::span<const Anchor> list(const std::string& key) const;
    /// From 0, by prospect's id.
    [[nodiscard]] std::map<std::string_view, std::size_t> places(const std::string& key) const;
    [[nodiscard]] bool isListed(const std::string& key, const Anchor& anchor) const;

    /// For changing a copy of `work()`: his note there, made if there is none.
    ScoutNote& noteIn(ScoutWork& work, const Prospect& prospect) const;
    /// Puts him at `place` or last, wherever he was.
    void enlist(ScoutWork& work, const std::string& key, const Anchor& anchor, std::size_t place = SIZE_MAX) const;
    void strike(ScoutWork& work, const std::string& key, const Anchor& anchor) const;
    /// Moves each a place toward the top, for -1, or the bottom, for 1. Past the bottom is off the list, and back.
    void reorder(ScoutWork& work, const std::string& key, std::span<const Anchor> anchors, int direction) const;
    /// A name on each line. One that fits nobody of today, or several, is kept as it was typed.
    void enlistNames(ScoutWork& work, const std::string& key, std::string_view lines) const;

private:
    [[nodiscard]] bool isSame(const Anchor& a, const Anchor& b) const;

    ScoutWork m_work;
    std::shared_ptr<const ProspectData> m_data;
    std::vector<Prospect> m_added;
    /// From a prospect's id to his note's.
    std::unordered_map<std::string_view, std::string> m_noteIds;
};

/// The note of a prospect whom the data lacks. The same name, school and class give the same one.
ScoutNote& addProspect(ScoutWork& work, const std::string& name, const std::string& position, const std::string& school,
                       int draftClass);

/// A row for each entry of a watch list, found or not. `player_id` is an NFL player's, and `prospect_id` a prospect's.
Table watchListTable(const Notebook& notebook, const std::string& key);

ScoutWork loadScoutWork(const Dataset& data);

} // namespace hashmark
