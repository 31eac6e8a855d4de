#include "ui/data/data_page.h"

#include "football/text.h"
#include "ui/data/import_buttons.h"
#include "usecases/listings.h"

#include <QMessageBox>
#include <QTimer>

namespace hashmark {
namespace {

constexpr int mostRowsShown = 8;

} // namespace

DataPage::DataPage(Workspace& workspace)
    : m_workspace(workspace), m_demo(makeButton("Explore the demo", "", [this] { m_workspace.exploreDemo(); })),
      m_remove(makeButton("Remove this import", "", [this] { confirmRemoval(); })),
      m_reportsPanel(framed(column({makeLabel("heading", "Last import"), m_refusals, m_reports}))),
      m_importsPanel(framed(column({makeLabel("heading", "Imported files"), m_imports}))),
      m_chosenPanel(framed(column({row({{m_chosenTitle, 1}, m_remove}), m_chosenNote, m_skipped}))) {
    QPushButton* college = makeDownloadButton(workspace, true);
    college->setProperty("role", "");
    QLayout* actions = row({makeDownloadButton(workspace), college, makeImportFilesButton(workspace, ""),
                            makeImportFolderButton(workspace), m_demo, Stretch()});
    m_scroll =
        scrollingPage(column({column({makeLabel("title", "Data"), m_summary, m_file}, 4), actions, m_reportsPanel,
                              m_coveragePanel, m_importsPanel, m_chosenPanel, m_credit, Stretch()},
                             16));
    setLayout(column({m_scroll}));
    for (TableView* table : {m_reports, m_coverage, m_imports, m_skipped}) {
        table->fitRowsUpTo(mostRowsShown);
    }
    m_imports->setLink("file", [this](std::size_t row) {
        showImport(static_cast<std::int64_t>(m_imports->number(row, "id")));
        QTimer::singleShot(0, this, [this] { m_scroll->ensureWidgetVisible(m_chosenPanel); });
    });
    for (QFrame* panel : {m_reportsPanel, m_coveragePanel, m_importsPanel, m_chosenPanel}) {
        panel->hide();
    }
    connect(&workspace, &Workspace::dataChanged, &m_dataUpdate, &WhenShown::request);
    connect(&workspace, &Workspace::importReported, &m_importUpdate, &WhenShown::request);
}

void DataPage::showData() {
    const Dataset& data = *m_workspace.data();
    m_summary->setText(qt(describeData(data) + ". " + describeFreshness(data)));
    m_coverage->setTable(coverageTable(data));
    m_coveragePanel->setVisible(m_coverage->table().rows() > 0);
    m_credit->setText(qt(nflverseCredit) + " " + qt(collegeCredit) +
                      " Files that you import stay under their publishers' terms.");
    m_file->setText("Kept in " + qt(absolute(data.path).string()));
    m_demo->setVisible(!data.isFictional());
    m_imports->setTable(importsTable(data));
    m_importsPanel->setVisible(!data.imports.empty() && !data.isFictional());
    const bool lastHasSkips = !data.imports.empty() && data.imports.back().skipped.count > 0;
    showImport(lastHasSkips ? data.imports.back().id : 0);
}

void DataPage::confirmRemoval() {
    const std::int64_t id = m_chosen;
    if (QMessageBox::question(this, "Remove this import",
                              "Take this file's rows out of the database? The file itself stays, and Undo puts them "
                              "back until you close Hashmark.") == QMessageBox::Yes) {
        m_workspace.removeImport(id);
    }
}

void DataPage::showLastImport() {
    QStringList refusals;
    for (const FileReport& report : m_workspace.lastImport()) {
        if (report.result == FileReport::Result::Refused) {
            refusals << qt(report.file.filename().string() + " was refused: " + report.note + ".");
        }
    }
    m_refusals->setText(refusals.join(u'\n'));
    m_refusals->setVisible(!refusals.isEmpty());
    m_reports->setTable(reportTable(m_workspace.lastImport()));
    m_reportsPanel->setVisible(!m_workspace.lastImport().empty());
}

void DataPage::showImport(std::int64_t id) {
    const std::vector<Import>& imports = m_workspace.data()->imports;
    const auto import = std::ranges::find(imports, id, &Import::id);
    m_chosen = id;
    m_chosenPanel->setVisible(import != imports.end());
    if (import == imports.end()) {
        return;
    }
    const SkippedRows& skipped = import->skipped;
    m_chosenTitle->setText(qt(import->origin));
    m_chosenNote->setText(skipped.count == 0 ? "Every row went in."
                                             : qt(counted(skipped.count, "row")) +
                                                   " could not be used. Mend the file and import it again.");
    m_skipped->setTable(skippedTable(skipped));
    m_skipped->setVisible(skipped.count > 0);
}

} // namespace hashmark
