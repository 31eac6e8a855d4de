#include "ui/turnovers/matchup_tab.h"

#include "usecases/turnovers/play_lists.h"
#include "usecases/turnovers/previews.h"

namespace hashmark {

MatchupTab::MatchupTab(TurnoverContext context)
    : TurnoverTab(std::move(context)), m_opponent(makeComboBox("Opponent", [this] {
          listStarters(1);
          refresh();
      })) {
    QBoxLayout* halves = row({}, 12);
    for (Half& half : m_halves) {
        half.quarterback =
            makeComboBox(halves->isEmpty() ? "Starting quarterback" : "Opposing quarterback", [this] { refresh(); });
        half.quarterback->setMaximumWidth(190);
        halves->addWidget(framed(column({row({{half.heading, 1}, half.quarterback}), {half.chart, 1}})), 1);
    }
    setLayout(column(
        {row({makeLabel("muted", "against the"), m_opponent, m_when, Stretch()}), m_summary, m_figures, halves,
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
    const MatchupPreview preview = previewMatchup(
        plays(), sides,
        {m_halves[0].quarterback->currentData().toUInt(), m_halves[1].quarterback->currentData().toUInt()});
    m_summary->setText(qt(preview.summary));
    m_figures->setFigures(preview.figures);
    for (std::size_t i = 0; i < m_halves.size(); ++i) {
        const TeamNumber offence = sides[i];
        m_halves[i].heading->setText(qt(plays().teamName(offence)) + " with the ball");
        m_halves[i].chart->setPlot(
            matchupPlot(preview.risks[i], accentOf(offence), [this, offence](std::size_t kind, bool isPass) {
                context().openPlays(qt(plays().teamName(offence)) + (isPass ? ": passes " : ": runs ") +
                                        qt(breakdowns().front().kinds[kind].phrase),
                                    recentSnaps(plays(), offence, kind, isPass));
            }));
    }
}

} // namespace hashmark
