#pragma once

#include "ui/charts/plot.h"

#include <QImage>

namespace hashmark {

/// A chart on its own, between its title and the credit.
struct ChartPicture {
    QString title;
    Plot plot;
    QString credit;
    /// Of the plot alone.
    QSize size;

    /// At twice the screen's density.
    [[nodiscard]] QImage image() const;
    [[nodiscard]] QByteArray svg() const;
};

} // namespace hashmark
