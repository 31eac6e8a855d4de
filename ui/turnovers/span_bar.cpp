#include "ui/turnovers/span_bar.h"

#include "ui/charts/turnover_plots.h"

namespace hashmark {
namespace {

enum SpanKind : std::uint8_t { Seasons, Weeks, LastGames };

constexpr int weeksInASeason = 22;
constexpr int mostLastGames = 64;
constexpr int weeksOfAYoungSeason = 5;

} // namespace

SpanBar::SpanBar(const std::function<void()>& onChange)
    : m_kind(makeComboBox("Span",
                          [this, onChange] {
                              showChoices();
                              onChange();
                          })),
      m_firstSeason(makeComboBox("From season", onChange)), m_lastSeason(makeComboBox("To season", onChange)),
      m_firstWeek(makeComboBox("From week", onChange)), m_lastWeek(makeComboBox("To week", onChange)),
      m_games(makeComboBox("Games", onChange)),
      m_call(new Segmented({callName(Call::Both), callName(Call::Pass), callName(Call::Run)}, onChange)),
      m_playoffs(makeCheckBox("Playoffs", onChange)), m_garbageTime(makeCheckBox("Garbage time", onChange)) {
    m_kind->addItems({"Seasons", "Weeks", "Last games"});
    for (int week = 1; week <= weeksInASeason; ++week) {
        m_firstWeek->addItem(QString::number(week));
        m_lastWeek->addItem(QString::number(week));
    }
    for (int games = 1; games <= mostLastGames; ++games) {
        m_games->addItem(QString::number(games));
    }
    m_lastWeek->setCurrentIndex(weeksInASeason - 1);
    m_games->setCurrentText("8");
    m_call->setHelp(static_cast<int>(Call::Pass), "Called passes, with sacks and scrambles");
    m_playoffs->setChecked(true);
    m_garbageTime->setChecked(true);
    m_garbageTime->setToolTip(plainToolTip("Second-half plays once a lead of more than one score is about 97% safe"));
    setLayout(row({m_kind, m_firstSeason, m_firstWeek, m_to, m_lastWeek, m_lastSeason, m_games, m_call, m_playoffs,
                   m_garbageTime, Stretch()},
                  8));
    showChoices();
}

void SpanBar::setSeasons(const RatedPlays& plays) {
    for (QComboBox* box : {m_firstSeason, m_lastSeason}) {
        box->clear();
        for (const int season : plays.seasons) {
            box->insertItem(0, QString::number(season));
        }
        box->setCurrentIndex(0);
    }
    if (plays.book.games.back().log.week <= weeksOfAYoungSeason && plays.seasons.size() > 1) {
        m_firstSeason->setCurrentIndex(1);
    }
}

void SpanBar::showChoices() {
    const int kind = m_kind->currentIndex();
    m_firstSeason->setVisible(kind == Seasons);
    m_firstWeek->setVisible(kind == Weeks);
    m_lastWeek->setVisible(kind == Weeks);
    m_to->setVisible(kind != LastGames);
    m_lastSeason->setVisible(kind != LastGames);
    m_games->setVisible(kind == LastGames);
}

Span SpanBar::span() const {
    const auto number = [](const QComboBox* box) { return box->currentText().toInt(); };
    Span span{.withPlayoffs = m_playoffs->isChecked(),
              .withGarbageTime = m_garbageTime->isChecked(),
              .call = static_cast<Call>(m_call->current())};
    if (m_kind->currentIndex() == Seasons) {
        std::tie(span.firstSeason, span.lastSeason) = std::minmax({number(m_firstSeason), number(m_lastSeason)});
    } else if (m_kind->currentIndex() == Weeks) {
        span.firstSeason = span.lastSeason = number(m_lastSeason);
        std::tie(span.firstWeek, span.lastWeek) = std::minmax({number(m_firstWeek), number(m_lastWeek)});
    } else {
        span.lastGames = static_cast<std::size_t>(number(m_games));
        span.lastSeason = m_lastSeason->itemText(0).toInt();
        span.firstSeason = span.lastSeason - number(m_games) / 16 - 1;
    }
    return span;
}

} // namespace hashmark
