#include "ui/turnovers/matchup_tab.h"

#include "ui/export/report_button.h"
#include "ui/reports/turnover_report.h"
#include "usecases/turnovers/play_lists.h"

namespace hashmark {

MatchupTab::MatchupTab(TurnoverContext context)
    : TurnoverTab(std::move(context)), m_opponent(makeComboBox("Opponent", [this] {
          listStarters(1);
          refresh();
      })) {
    QBoxLayout* halves = row({}, 12);
    for (Half& half : m_halves) {
        half.quarterback =
            makeComboBox(halves->count() == 0 ? "Starting quarterback" : "Opposing quarterback", [this] { refresh(); });
        half.quarterback->setMaximumWidth(190);
        half.riskiest = makeButton({}, "link", [] {});
        half.riskiest->setAccessibleName(halves->count() == 0 ? "Our riskiest plays" : "Their riskiest plays");
        halves->addWidget(
            framed(
                column({row({{half.heading, 1}, half.quarterback}), {half.chart, 1}, row({half.riskiest, Stretch()})})),
            1);
    }
    auto* report =
        new ReportButton([this] { return turnoverReport(plays(), teams()[1], recentSpan(plays()), &m_preview); });
    setLayout(column(
        {row({makeLabel("muted", "against the"), m_opponent, m_when, Stretch(), report}), m_summary, m_figures, halves,
         makeParagraph(
             "caption",
             "From both teams' and the quarterback's form after the last game loaded, over the situations of a typical "
             "game. Special teams are left out, and the model knows of no injury."),
         Stretch()},
        12));
}

std::array<TeamNumber, 2> MatchupTab::teams() const {
    return {choice().team, static_cast<TeamNumber>(m_opponent->currentData().toUInt())};
}

void MatchupTab::listStarters(std::size_t half) {
    listPeople(m_halves[half].quarterback, plays(), possibleStarters(plays(), teams()[half]));
    m_halves[half].quarterback->addItem("A newcomer", newcomer);
}

void MatchupTab::reset() {
    listTeams(m_opponent, plays());
    m_opponent->removeItem(m_opponent->findData(uint{choice().team}));
    const std::optional<NextGame> next = plays().nextGame(choice().team);
    m_opponent->setCurrentIndex(next ? std::max(m_opponent->findData(uint{next->opponent}), 0) : 0);
    listStarters(0);
    listStarters(1);
}

void MatchupTab::refresh() {
    const std::array<TeamNumber, 2> sides = teams();
    const std::optional<NextGame> next = plays().nextGame(sides[0]);
    m_when->setText(next ? "The next game: " + qt(next->when) : "No schedule of coming games is loaded");
    m_when->setVisible(!next || next->opponent == sides[1]);
    m_preview = previewMatchup(
        plays(), sides,
        {m_halves[0].quarterback->currentData().toUInt(), m_halves[1].quarterback->currentData().toUInt()});
    m_summary->setText(qt(m_preview.summary));
    m_figures->setFigures(m_preview.figures);
    drawHalf(0);
    drawHalf(1);
}

void MatchupTab::drawHalf(std::size_t half) {
    const TeamNumber offence = teams()[half];
    const QString name = qt(plays().teamName(offence));
    const Half& shown = m_halves[half];
    shown.heading->setText(name + " with the ball");
    shown.chart->setAccessibleDescription(name + " against the " + qt(plays().teamName(teams()[1 - half])));
    const auto phrase = [](std::size_t kind, bool isPass) {
        return (isPass ? "passes " : "runs ") + qt(breakdowns().front().kinds[kind].phrase);
    };
    const auto open = [=, this](std::size_t kind, bool isPass) {
        context().openPlays(name + ": " + phrase(kind, isPass), recentSnaps(plays(), offence, kind, isPass));
    };
    shown.chart->setPlot(matchupPlot(m_preview.risks[half], accentOf(offence), open));

    const auto& byDown = m_preview.risks[half].byDown;
    const auto riskiest = std::ranges::max_element(
        byDown, {}, [](const auto& risk) { return std::max(risk.ifCalled[0], risk.ifCalled[1]); });
    const auto kind = static_cast<std::size_t>(riskiest - byDown.begin());
    const bool isPass = riskiest->ifCalled[1] > riskiest->ifCalled[0];
    shown.riskiest->setText("Riskiest: " + phrase(kind, isPass) + ". See the plays");
    shown.riskiest->disconnect(this);
    connect(shown.riskiest, &QPushButton::clicked, this, [=] { open(kind, isPass); });
}

} // namespace hashmark
