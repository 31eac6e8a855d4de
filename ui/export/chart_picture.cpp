#include "ui/export/chart_picture.h"

#include "ui/charts/plot_view.h"
#include "ui/theme/theme.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace hashmark {
namespace {

constexpr QMargins surround(24, 56, 24, 46);

void paintPicture(QPaintDevice& device, const ChartPicture& picture) {
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect plot({surround.left(), surround.top()}, picture.size);
    painter.fillRect(plot + surround, colours().panel);
    PlotView::paint(painter, picture.plot, plot);
    painter.setFont(uiFont(17, QFont::DemiBold));
    painter.setPen(colours().ink);
    painter.drawText(plot.left(), 36, painter.fontMetrics().elidedText(picture.title, Qt::ElideRight, plot.width()));
    painter.setFont(uiFont(11));
    painter.setPen(colours().muted);
    painter.drawText(QRect(plot.left(), plot.bottom(), plot.width(), surround.bottom()),
                     Qt::AlignVCenter | Qt::TextWordWrap, picture.credit);
}

} // namespace

QImage ChartPicture::image() const {
    QImage image(size.grownBy(surround) * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    paintPicture(image, *this);
    return image;
}

QByteArray ChartPicture::svg() const {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(size.grownBy(surround));
    generator.setViewBox(QRect({}, generator.size()));
    generator.setResolution(96);
    // Qt 6.4 does not escape a title, so the chart's own is only drawn.
    generator.setTitle("Hashmark chart");
    generator.setDescription({});
    paintPicture(generator, *this);
    return buffer.data();
}

} // namespace hashmark
