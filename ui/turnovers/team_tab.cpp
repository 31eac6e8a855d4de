#include "ui/turnovers/team_tab.h"

#include "ui/export/report_button.h"
#include "ui/reports/turnover_report.h"
#include "usecases/turnovers/play_lists.h"

namespace hashmark {
namespace {

constexpr std::size_t mostGamesCharted = 44;

} // namespace

TeamTab::TeamTab(const TurnoverContext& context)
    : TurnoverTab(context), m_side(new Segmented({"Offence", "Defence"}, [this] { refresh(); })),
      m_quarterback(makeComboBox("Quarterback", [this] { refresh(); })),
      m_study(new StudyPanel(context.workspace, "The paper's study, of this offence")) {
    std::vector<QFrame*> panels;
    for (const Breakdown& breakdown : breakdowns()) {
        panels.push_back(
            titled(qt(breakdown.title), m_situations.emplace_back(new PlotView(qt(breakdown.title), 180))));
    }
    m_body = grouped(
        column({m_figures, framed(column({makeLabel("heading", "What matters most"), m_verdict, m_findings}, 4)),
                row({{panels[0], 5}, {panels[2], 4}}, 12), row({{panels[1], 1}, {panels[3], 1}}, 12),
                makeParagraph(
                    "caption",
                    "A dot is the likely true rate per play, pulled toward the league as far as the counts beneath it "
                    "call for. Its bar holds the truth eight times in ten. Click any dot for the plays."),
                row({{titled("Game by game", m_games), 1}, {titled("Season by season", m_seasons), 1}}, 12),
                row({{titled("Quarterbacks", m_quarterbacks), 4}, {titled("Fumbles per touch", m_carriers), 5}}, 12)},
               12));
    auto* report = new ReportButton([this] { return turnoverReport(plays(), choice().team, choice().span); });
    setLayout(column({row({m_side, m_quarterback, Stretch(), report}), m_summary, m_body, m_study, Stretch()}, 12));
    linkPeople(m_quarterbacks,
               [this](PersonNumber person) -> const auto& { return m_profile.quarterbacks.at(person).snaps; });
    linkPeople(m_carriers,
               [this](PersonNumber person) -> const auto& { return m_profile.carriers.at(person).touches; });
}

void TeamTab::linkPeople(TableView* table, std::function<const std::vector<SnapNumber>&(PersonNumber)> snapsOf) {
    table->hideColumns({"person"});
    const auto openPlays = [this, table, snapsOf = std::move(snapsOf)](std::size_t row) {
        context().openPlays(qt(table->cell(row, "name")),
                            snapsOf(static_cast<PersonNumber>(table->number(row, "person"))));
    };
    const auto openCard = [this, table, openPlays](std::size_t row) {
        const PlayerId player = table->cell(row, "player_id");
        player.empty() ? openPlays(row) : context().navigator.go(CardPlace{player});
    };
    table->setLink("name", openCard, openPlays);
}

void TeamTab::reset() {
    listPeople(m_quarterback, plays(), quarterbacksOf(plays().book(), choice().team));
    m_quarterback->insertItem(0, "All quarterbacks", nobody);
    m_quarterback->setCurrentIndex(0);
}

void TeamTab::refresh() {
    const auto side = static_cast<Side>(m_side->current());
    const Focus focus{choice().team, side, side == Side::Offence ? m_quarterback->currentData().toUInt() : nobody};
    TeamReport report = reportTeam(plays(), choice().span, focus);
    m_profile = std::move(report.profile);
    m_summary->setText(qt(report.summary));
    m_quarterback->setVisible(side == Side::Offence);
    m_body->setVisible(!report.isTooThin);
    m_study->setVisible(side == Side::Offence);
    m_study->showScope(focus.team);
    if (report.isTooThin) {
        return;
    }
    m_figures->setFigures(report.figures);
    m_verdict->setText(qt(report.findings.front()));
    QStringList findings;
    for (const std::string& finding : std::span(report.findings).subspan(1)) {
        findings << QString("%1.  ").arg(findings.size() + 1) + qt(finding);
    }
    m_findings->setText(findings.join(u'\n'));

    const QString unit = qt(plays().teamName(focus.team)) + (side == Side::Offence ? " offence" : " defence");
    m_body->setAccessibleDescription(unit +
                                     (focus.quarterback != nobody ? " with " + m_quarterback->currentText() : "") +
                                     ", " + qt(describeSpan(choice().span)));
    const OpenPlays open = [this, unit](const QString& title, std::vector<SnapNumber> snaps) {
        context().openPlays(unit + ": " + title, std::move(snaps));
    };
    for (std::size_t i = 0; i < m_situations.size(); ++i) {
        m_situations[i]->setPlot(situationPlot(m_profile.situations[i], side, accentOf(focus.team), open));
    }
    drawPeriods(side, open);
    m_quarterbacks->setTable(std::move(report.quarterbacks));
    m_carriers->setTable(std::move(report.carriers));
}

void TeamTab::drawPeriods(Side side, const OpenPlays& open) {
    std::vector<Period> games;
    for (const auto& [index, slice] : m_profile.games) {
        const BookedGame& game = plays().book().games[index];
        games.push_back({QString::number(game.log.week), qt(plays().gameName(game)), &slice});
    }
    Plot byGame = periodPlot(std::span(games).last(std::min(games.size(), mostGamesCharted)), side,
                             accentOf(choice().team), open);
    byGame.x.title =
        games.size() > mostGamesCharted ? QString("Week, for the last %1 games").arg(mostGamesCharted) : "Week";
    m_games->setPlot(std::move(byGame));

    std::vector<Period> seasons;
    for (const auto& [season, slice] : m_profile.seasons) {
        seasons.push_back({"\u2019" + QString::number(season).right(2), QString::number(season), &slice});
    }
    m_seasons->setPlot(periodPlot(seasons, side, accentOf(choice().team), open));
}

} // namespace hashmark
