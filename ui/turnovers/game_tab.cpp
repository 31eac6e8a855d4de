#include "ui/turnovers/game_tab.h"

#include "usecases/turnovers/previews.h"

#include <numeric>

namespace hashmark {

GameTab::GameTab(TurnoverContext context)
    : TurnoverTab(std::move(context)),
      m_game(makeComboBox("Game",
                          [this] {
                              this->context().navigator.go(TurnoversPlace{
                                  TurnoversPlace::Game, plays().book().teams[choice().team], game().log.game});
                          })),
      m_body(framed(column({m_chart}))) {
    m_game->setMaximumWidth(320);
    QPushButton* list = makeButton("List the plays", "", [this] {
        std::vector<SnapNumber> snaps(game().endSnap - game().firstSnap);
        std::ranges::iota(snaps, game().firstSnap);
        this->context().openPlays(qt(plays().gameName(game())), std::move(snaps));
    });
    setLayout(column({row({m_game, list, Stretch()}), m_summary, m_body, Stretch()}, 12));
}

const BookedGame& GameTab::game() const {
    return plays().book().games[m_game->currentData().toUInt()];
}

void GameTab::reset() {
    m_game->clear();
    const std::vector<BookedGame>& games = plays().book().games;
    for (std::size_t index = games.size(); index-- > 0;) {
        if (games[index].has(choice().team)) {
            m_game->addItem(qt(plays().gameName(games[index])), static_cast<uint>(index));
        }
    }
}

void GameTab::refresh() {
    int item = m_game->count() - 1;
    while (item > 0 && plays().book().games[m_game->itemData(item).toUInt()].log.game != choice().game) {
        --item;
    }
    m_game->setCurrentIndex(item);
    m_summary->setText(qt(summariseGame(plays(), game())));
    setAccessibleDescription(qt(plays().gameName(game())));
    m_body->setVisible(std::ranges::contains(plays().plays.seasons, game().log.season));
    m_chart->setPlot(gamePlot(plays(), game(), context().openPlays));
}

} // namespace hashmark
