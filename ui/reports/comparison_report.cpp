#include "ui/reports/comparison_report.h"

#include "football/text.h"
#include "ui/charts/prospect_plots.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

namespace hashmark {
namespace {

constexpr int longestNote = 500;

/// Empty if he has written nothing.
QString scoutsView(const Notebook& notebook, const std::string& id) {
    const Prospect* prospect = notebook.find(id);
    const ScoutNote* note = prospect != nullptr ? notebook.noteOf(*prospect) : nullptr;
    if (note == nullptr) {
        return {};
    }
    const QString text = qt(note->note).simplified();
    return (note->grade ? "Grade " + qt(plainNumber(*note->grade, 2)) + ". " : "") +
           (text.size() > longestNote ? text.left(longestNote) + "\u2026" : text);
}

} // namespace

Report comparisonReport(const Notebook& notebook, std::span<const Contender> contenders, Stat stat, bool byAge) {
    using Text = Report::Text;
    const OnPaper paper;
    std::vector<std::string> names;
    std::vector<Report::Block> people;
    std::vector<Report::Block> views;
    bool hasViews = false;
    for (const Contender& contender : contenders) {
        people.emplace_back(Report::Person{qt(contender.name), qt(contender.role), contenderColour(names.size())});
        const QString view = scoutsView(notebook, contender.id);
        views.emplace_back(Text{Text::Body, view});
        hasViews = hasViews || !view.isEmpty();
        names.push_back(contender.name);
    }
    Report report{"Side by side", qt(joinAsProse(names)), colours().accent, Credit(*notebook.data().data)};
    report.rows.push_back(std::move(people));
    if (hasViews) {
        report.rows.push_back(std::move(views));
    }
    report.addRow(Report::Chart{capitalised(qt(info(stat).noun)), careersPlot(contenders, byAge), 210},
                  Report::Chart{"Percentiles at his position, where measured", profilesPlot(contenders), 210});
    report.addRow(Text{Text::Note, qt(describeCareers(notebook.data(), contenders, byAge))});
    auto [figures, marks] = comparisonTables(contenders);
    const std::size_t rows = figures.rows();
    report.addRow(Report::Grid{"Differences", std::move(figures), std::move(marks), rows});
    report.addRow(
        Text{Text::Note, "A figure is marked only if it stands further from all the others than noise would put it."});
    return report;
}

} // namespace hashmark
