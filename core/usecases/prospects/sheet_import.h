#pragma once

#include "ingest/college/scout_sheet.h"
#include "usecases/prospects/notebook.h"

namespace hashmark {

/// A scout's sheet beside the prospects of a class, before anything is changed.
class SheetImport {
public:
    /// Throws, naming the file and the cause, if it cannot be read.
    SheetImport(const std::filesystem::path& file, std::shared_ptr<const Notebook> notebook, int draftClass,
                const Task& task = {});

    /// A row for each of the sheet's, with whom it matched or why it will be left out.
    [[nodiscard]] Table preview() const;
    [[nodiscard]] std::string summary() const;
    /// A blank cell changes nothing, and a note is added to the one that is there.
    void applyTo(ScoutWork& work) const;

private:
    struct Match {
        /// Null for one who will be added.
        const Prospect* prospect = nullptr;
        /// Unless empty, why the row is left out.
        std::string doubt = {};
    };

    [[nodiscard]] Match match(const ScoutNote& row, std::vector<const Prospect*> family) const;

    std::shared_ptr<const Notebook> m_notebook;
    int m_draftClass;
    ScoutSheet m_sheet;
    /// By entry.
    std::vector<Match> m_matches;
};

} // namespace hashmark
