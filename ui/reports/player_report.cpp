#include "ui/reports/player_report.h"

#include "football/text.h"
#include "ui/charts/career_plot.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

namespace hashmark {
namespace {

constexpr std::size_t comparablesPrinted = 5;
constexpr std::size_t seasonsPrinted = 7;

Table comparablesGrid(std::span<const ComparableEntry> entries) {
    Table table({{"name", "Player"},
                 {"when", "Season"},
                 {"similarity", "Similarity"},
                 {"next", "What came next"},
                 {"alike", "Alike in"}});
    for (const ComparableEntry& entry : entries.first(std::min(entries.size(), comparablesPrinted))) {
        table.add(entry.name, entry.when, readableNumber(entry.similarity), entry.next, entry.alikeIn);
    }
    return table;
}

} // namespace

Report playerReport(const CardSubject& subject, std::optional<Stat> stat) {
    using Text = Report::Text;
    const OnPaper paper;
    PlayerCard card = makePlayerCard(subject);
    Report report{qt(card.name), qt(card.role + (card.facts.empty() ? "" : "  \u00B7  " + card.facts)),
                  teamAccent(subject.data.league.colourOf(card.team)), Credit(subject.data)};
    report.addRow(Text{Text::Lead, qt(card.outlook)});
    report.addRow(card.figures);
    const Stat charted = stat.value_or(card.stats.front());
    report.addRow(Report::Chart{capitalised(qt(info(charted).noun)),
                                careerPlot(careerSeries(subject, charted, false), report.accent, false), 250});
    if (subject.hasProjection()) {
        report.addRow(Report::Grid{"Projected lines", std::move(card.projection), std::move(card.ranges)});
        report.addRow(Text{Text::Note, "Each figure is the average if he plays, over the range that holds eight "
                                       "seasons in ten. The model knows of no injury."});
    }
    if (!card.comparables.empty()) {
        report.addRow(Report::Grid{"Comparables. " + qt(card.comparablesNote), comparablesGrid(card.comparables)});
    }
    if (card.career.rows() > 0) {
        const std::size_t seasons = subject.hasProjection() ? seasonsPrinted : card.career.rows();
        report.addRow(Report::Grid{
            card.career.rows() > seasons ? "Latest seasons" : "Career", std::move(card.career), {}, seasons, "name"});
    }
    return report;
}

} // namespace hashmark
