#pragma once

#include "usecases/key_figure.h"

#include <QLabel>

#include <span>

namespace hashmark {

/// A row of large figures, each with its label and a line of detail.
class KeyFigures : public QWidget {
public:
    KeyFigures();

    /// It hides itself when there are none.
    void setFigures(std::span<const KeyFigure> figures);

private:
    struct Tile {
        QFrame* frame;
        QLabel* value;
        QLabel* label;
        QLabel* detail;
    };

    std::vector<Tile> m_tiles;
};

} // namespace hashmark
