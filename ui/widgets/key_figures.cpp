#include "ui/widgets/key_figures.h"

#include "ui/widgets/controls.h"

namespace hashmark {

KeyFigures::KeyFigures() {
    setLayout(row({}, 12));
}

void KeyFigures::setFigures(std::span<const KeyFigure> figures) {
    while (m_tiles.size() < figures.size()) {
        Tile tile{nullptr, makeLabel("figure"), makeLabel(), makeLabel("caption")};
        tile.frame = framed(column({tile.value, tile.label, tile.detail}, 1), "panel", {16, 9, 10, 11});
        tile.frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout()->addWidget(tile.frame);
        m_tiles.push_back(tile);
    }
    for (std::size_t i = 0; i < m_tiles.size(); ++i) {
        m_tiles[i].frame->setVisible(i < figures.size());
        if (i < figures.size()) {
            m_tiles[i].value->setText(qt(figures[i].value));
            m_tiles[i].label->setText(capitalised(qt(figures[i].label)));
            m_tiles[i].detail->setText(qt(figures[i].detail));
            m_tiles[i].frame->setToolTip(plainToolTip(qt(figures[i].help)));
        }
    }
    setVisible(!figures.empty());
}

} // namespace hashmark
