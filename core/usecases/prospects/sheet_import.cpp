#include "usecases/prospects/sheet_import.h"

#include "football/schools.h"
#include "football/text.h"
#include "usecases/prospects/prospect_card.h"

#include <format>

namespace hashmark {
namespace {

ScoutSheet readNamingTheFile(const std::filesystem::path& file, const Task& task) {
    try {
        return readScoutSheet(file, task);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(file.string() + ": " + error.what());
    }
}

std::string describeEntry(const ScoutNote& note) {
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < measures.size(); ++i) {
        parts.push_back(measurementText(static_cast<Measure>(i), note.measured.values()[i]));
    }
    parts.insert(parts.end(), {note.grade ? "grade " + plainNumber(*note.grade, 2) : "", note.status,
                               note.note.empty() ? "" : "a note"});
    std::erase(parts, "");
    return join(parts, ", ");
}

} // namespace

SheetImport::SheetImport(const std::filesystem::path& file, std::shared_ptr<const Notebook> notebook, int draftClass,
                         const Task& task)
    : m_notebook(std::move(notebook)), m_draftClass(draftClass), m_sheet(readNamingTheFile(file, task)) {
    std::map<std::string, std::vector<const Prospect*>> families;
    for (const auto prospects : {m_notebook->data().classes.of(draftClass), std::span(m_notebook->added())}) {
        for (const Prospect& prospect : prospects) {
            if (prospect.draftClass == draftClass) {
                families[familiarKey(foldName(prospect.name))].push_back(&prospect);
            }
        }
    }
    std::map<std::string, std::size_t> firstLines;
    for (const auto& [line, row] : m_sheet.entries) {
        task.throwIfCancelled();
        Match& found = m_matches.emplace_back(match(row, families[familiarKey(foldName(row.name))]));
        const std::string who = found.prospect != nullptr ? std::string(found.prospect->id)
                                                          : nameKey(row.name) + "/" + schoolKey(row.school);
        if (found.doubt.empty() && !firstLines.emplace(who, line).second) {
            found.doubt = "he is also in line " + std::to_string(firstLines.at(who));
        }
    }
}

SheetImport::Match SheetImport::match(const ScoutNote& row, std::vector<const Prospect*> family) const {
    const auto isNamed = [key = squeezed(nameKey(foldName(row.name)))](const Prospect* one) {
        return squeezed(nameKey(foldName(one->name))) == key;
    };
    const auto isThere = [&](const Prospect* one) {
        return schoolKey(one->school) == schoolKey(row.school) ||
               (one->career != nullptr && attended(*one->career, row.school));
    };
    const Group group = collegePosition(row.position, "", {}, {}).group;
    const bool isAnyNamed = std::ranges::any_of(family, isNamed);
    // "Mike" passes for "Michael" only at the same school and position.
    std::erase_if(family, [&](const Prospect* one) {
        return isAnyNamed ? !isNamed(one) : row.school.empty() || !isThere(one) || one->group != group;
    });
    if (family.empty()) {
        return {nullptr,
                group == Group::Unknown ? "nobody in the class has this name, and adding him takes a position" : ""};
    }
    const std::string first = nameAndSummary(*family.front());
    std::erase_if(family, [&](const Prospect* one) { return !row.school.empty() && !isThere(one); });
    if (family.size() > 1 && std::ranges::count(family, group, &Prospect::group) == 1) {
        return {*std::ranges::find(family, group, &Prospect::group)};
    }
    if (family.size() == 1) {
        return {family.front()};
    }
    return {nullptr, family.empty() ? "the school differs from that of " + first
                                    : "several have this name: give his school and position"};
}

Table SheetImport::preview() const {
    std::map<std::size_t, std::array<std::string, 4>> rows;
    for (std::size_t i = 0; i < m_matches.size(); ++i) {
        const auto& [line, note] = m_sheet.entries[i];
        const auto& [prospect, doubt] = m_matches[i];
        const std::string found = prospect != nullptr ? nameAndSummary(*prospect) : "New to the class";
        const std::string result = prospect != nullptr ? "matched" : "added";
        rows[line] = {note.name, doubt.empty() ? result : "left out", doubt.empty() ? found : doubt,
                      describeEntry(note)};
    }
    for (const SkippedRow& row : m_sheet.skipped.listed) {
        rows[row.line] = {"", "left out", row.cause, ""};
    }
    Table table({{"line", "Line", TableColumn::Type::Serial},
                 {"name", "In your sheet"},
                 {"result", "Result"},
                 {"match", "With whom, or why"},
                 {"read", "What was read"}});
    for (const auto& [line, cells] : rows) {
        table.add(line, cells[0], cells[1], cells[2], cells[3]);
    }
    return table;
}

std::string SheetImport::summary() const {
    const auto count = [&](bool isMatched) {
        return static_cast<std::size_t>(std::ranges::count_if(
            m_matches, [&](const Match& one) { return one.doubt.empty() && (one.prospect != nullptr) == isMatched; }));
    };
    const std::size_t leftOut = m_matches.size() + m_sheet.skipped.count - count(true) - count(false);
    return std::format("{} matched in the class of {}, {} to add and {} left out.", count(true), m_draftClass,
                       count(false), leftOut) +
           (m_sheet.ignored.empty() ? "" : " Columns not read: " + joinAsProse(m_sheet.ignored) + ".");
}

void SheetImport::applyTo(ScoutWork& work) const {
    for (std::size_t i = 0; i < m_matches.size(); ++i) {
        const ScoutNote& row = m_sheet.entries[i].note;
        const auto& [prospect, doubt] = m_matches[i];
        if (!doubt.empty()) {
            continue;
        }
        ScoutNote& note = prospect != nullptr ? m_notebook->noteIn(work, *prospect)
                                              : addProspect(work, row.name, row.position, row.school, m_draftClass);
        note.measured.fillFrom(std::exchange(note.measured, row.measured));
        note.grade = row.grade ? row.grade : note.grade;
        note.status = row.status.empty() ? note.status : row.status;
        if (!note.note.contains(row.note)) {
            note.note.append(note.note.empty() ? "" : "\n").append(row.note);
        }
    }
}

} // namespace hashmark
