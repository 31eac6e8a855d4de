#include "store/scout_work.h"

#include "football/fingerprint.h"
#include "store/columns.h"

namespace hashmark {
namespace {

std::uint64_t printOf(const ScoutNote& note) {
    return Fingerprint().add(note).value();
}

std::uint64_t printOf(const std::vector<Anchor>& list) {
    Fingerprint print;
    std::ranges::for_each(list, [&](const Anchor& entry) { print.add(entry.id).add(entry.name); });
    return print.value();
}

/// Runs `removal` for each key that is gone or changed, and `insert` for each that is new or changed.
template <class Map>
void saveChanges(const Map& before, const Map& after, Cursor removal, const auto& insert) {
    for (const auto& [key, value] : before) {
        if (!after.contains(key)) {
            removal.bind(key), removal.step();
        }
    }
    for (const auto& [key, value] : after) {
        if (!before.contains(key) || printOf(before.at(key)) != printOf(value)) {
            removal.bind(key), removal.step();
            insert(key, value);
        }
    }
}

} // namespace

ScoutWork loadScoutWork(Database& database) {
    ScoutWork work;
    database.read([&](SQLite::Database& connection) {
        for (Cursor row(connection, "SELECT " + columnList<ScoutNote>() + " FROM player_notes"); row.step();) {
            ScoutNote note;
            readFields(row, note);
            work.notes.emplace(note.id, note);
        }
        for (Cursor row(connection, "SELECT list, anchor_id, anchor_name FROM list_entries ORDER BY place");
             row.step();) {
            std::string list;
            Anchor entry;
            row.read(list), row.read(entry.id), row.read(entry.name);
            work.lists[list].push_back(entry);
        }
    });
    return work;
}

void saveScoutWork(Database& database, const ScoutWork& before, const ScoutWork& after) {
    database.write([&](SQLite::Database& connection) {
        saveChanges(before.notes, after.notes, Cursor(connection, "DELETE FROM player_notes WHERE anchor_id = ?"),
                    [&](const std::string&, const ScoutNote& note) {
                        insertRows(connection, "player_notes", std::vector{note});
                    });
        Cursor insert(connection, "INSERT OR IGNORE INTO list_entries VALUES (?, ?, ?, ?)");
        saveChanges(before.lists, after.lists, Cursor(connection, "DELETE FROM list_entries WHERE list = ?"),
                    [&](const std::string& name, const std::vector<Anchor>& list) {
                        for (std::size_t place = 0; place < list.size(); ++place) {
                            insert.bind(name), insert.bind(list[place].id), insert.bind(list[place].name),
                                insert.bind(place);
                            insert.step();
                        }
                    });
    });
}

} // namespace hashmark
