#include "ui/reports/report.h"

#include "ui/charts/plot_view.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace hashmark {
namespace {

constexpr QSizeF letter(816, 1056);
constexpr double pageMargin = 46;
constexpr double blockGap = 9;
constexpr double titleHeight = 20;
constexpr double footerHeight = 34;

bool isBlank(const Table& table, std::size_t row) {
    for (std::size_t column = 0; column < table.columns().size(); ++column) {
        if (!table.isMissing(row, column)) {
            return false;
        }
    }
    return true;
}

/// Lays blocks out across a strip of the page. Each returns its height, and draws nothing while `isMeasuring`.
struct Typesetter {
    QPainter& painter;
    QRectF strip;
    bool isMeasuring = false;

    void write(const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft) const {
        if (!isMeasuring) {
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(box,
                             static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                             QFontMetricsF(font).elidedText(text.simplified(), Qt::ElideRight, box.width()));
        }
    }

    void rule(double y, const QColor& colour) const {
        if (!isMeasuring) {
            painter.fillRect(QRectF(strip.left(), y, strip.width(), 0.7), colour);
        }
    }

    [[nodiscard]] double title(const QString& text) const {
        write({strip.topLeft(), QSizeF(strip.width(), titleHeight)}, text, uiFont(12, QFont::DemiBold), colours().ink);
        return text.isEmpty() ? 0 : titleHeight;
    }

    double operator()(const Report::Text& block) const {
        constexpr std::array pixels{14, 15, 11, 9};
        const bool isHeading = block.style == Report::Text::Heading;
        const double above = isHeading ? 10 : 0;
        if (isHeading) {
            rule(strip.top() + 2, colours().ink);
        }
        painter.setFont(uiFont(pixels.at(block.style), isHeading ? QFont::Bold : QFont::Normal));
        painter.setPen(block.style == Report::Text::Note ? colours().muted : colours().ink);
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        if (!isMeasuring) {
            painter.drawText(strip.translated(0, above), block.text, wrapping);
        }
        return above + painter.boundingRect(strip, block.text, wrapping).height();
    }

    double operator()(const Report::Person& person) const {
        rule(strip.top(), person.colour);
        write({strip.left(), strip.top() + 5, strip.width(), 20}, person.name, uiFont(14, QFont::DemiBold),
              person.colour);
        write({strip.left(), strip.top() + 24, strip.width(), 13}, person.role, uiFont(9), colours().muted);
        return 37;
    }

    double operator()(const Report::Figures& figures) const {
        constexpr double height = 62;
        const double step = (strip.width() + blockGap) / static_cast<double>(std::max<std::size_t>(figures.size(), 1));
        QRectF tile(strip.topLeft(), QSizeF(step - blockGap, height));
        for (const KeyFigure& figure : figures) {
            if (!isMeasuring) {
                painter.fillRect(tile, colours().page);
            }
            const auto line = [&](double top) {
                return QRectF(tile.left() + 9, tile.top() + top, tile.width() - 12, 14);
            };
            write(line(11), qt(figure.value), uiFont(19, QFont::Bold), colours().ink);
            write(line(30), capitalised(qt(figure.label)), uiFont(10), colours().ink);
            write(line(43), qt(figure.detail), uiFont(9), colours().muted);
            tile.translate(step, 0);
        }
        return figures.empty() ? 0 : height;
    }

    double operator()(const Report::Chart& chart) const {
        const double above = title(chart.title);
        if (!isMeasuring) {
            PlotView::paint(painter, chart.plot, QRectF(strip.left(), strip.top() + above, strip.width(), chart.height),
                            0.78);
        }
        return above + chart.height;
    }

    /// Zero for a column that is left out.
    [[nodiscard]] std::vector<double> columnWidths(const Report::Grid& grid) const {
        const QFontMetricsF metrics(uiFont(10, QFont::DemiBold));
        const QFontMetricsF noteMetrics(uiFont(8));
        std::vector<double> widths;
        double spare = strip.width();
        for (const TableColumn& about : grid.cells.columns()) {
            double widest = 0;
            for (std::size_t row = 0; row < grid.cells.rows(); ++row) {
                widest = std::max({widest, metrics.horizontalAdvance(qt(grid.cells.readable(row, widths.size()))),
                                   grid.notes.rows() > 0
                                       ? noteMetrics.horizontalAdvance(qt(grid.notes.readable(row, widths.size())))
                                       : 0});
            }
            const double most = strip.width() / std::min(static_cast<double>(grid.cells.columns().size()), 3.0);
            const double wanted = std::min(std::max(widest, metrics.horizontalAdvance(qt(about.label))) + 8, most);
            const bool isShown = widest > 0 && !about.key.ends_with("_id") && about.key != grid.omitted &&
                                 spare >= (about.type == TableColumn::Type::Text ? std::min(wanted, 90.0) : wanted);
            widths.push_back(isShown ? std::min(wanted, spare) : 0);
            spare -= widths.back();
        }
        const double stretch = strip.width() / std::max(strip.width() - spare, 1.0);
        std::ranges::for_each(widths, [&](double& width) { width *= stretch; });
        return widths;
    }

    double operator()(const Report::Grid& grid) const {
        const Table& table = grid.cells;
        const bool hasNotes = grid.notes.rows() > 0;
        const std::vector<double> widths = columnWidths(grid);
        double y = strip.top() + title(grid.title);
        const auto writeLine = [&](const auto& textOf, const QFont& font, const QColor& colour, double height) {
            double x = strip.left();
            for (std::size_t column = 0; column < widths.size(); x += widths[column++]) {
                if (widths[column] > 0) {
                    write({x, y, widths[column] - 5, height}, qt(textOf(column)), font, colour,
                          table.holdsFigures(column, hasNotes) ? Qt::AlignRight : Qt::AlignLeft);
                }
            }
            y += height;
        };
        writeLine([&](std::size_t column) { return table.columns()[column].label; }, uiFont(9, QFont::DemiBold),
                  colours().muted, 16);
        rule(y, colours().edge);
        for (std::size_t row = table.rows() - std::min(table.rows(), grid.mostRows); row < table.rows(); ++row) {
            writeLine([&](std::size_t column) { return table.readable(row, column); }, uiFont(10), colours().ink, 17);
            if (hasNotes && !isBlank(grid.notes, row)) {
                y -= 3;
                writeLine([&](std::size_t column) { return grid.notes.readable(row, column); }, uiFont(8),
                          colours().muted, 12);
            }
            rule(y, colours().line);
        }
        return y - strip.top();
    }
};

/// Returns the height of them all.
double setRows(const Typesetter& page, const Report& report) {
    double y = page.strip.top();
    for (const std::vector<Report::Block>& blocks : report.rows) {
        const double step = (page.strip.width() + 2 * blockGap) / static_cast<double>(blocks.size());
        Typesetter part{page.painter, {page.strip.left(), y, step - 2 * blockGap, letter.height()}, page.isMeasuring};
        double height = 0;
        for (const Report::Block& block : blocks) {
            height = std::max(height, std::visit(part, block));
            part.strip.translate(step, 0);
        }
        y += height + blockGap;
    }
    return y - page.strip.top();
}

} // namespace

void paintReport(QPaintDevice& device, const Report& report) {
    const OnPaper paper;
    QPainter painter;
    if (!painter.begin(&device)) {
        throw std::runtime_error("The page could not be printed. Check the printer, or the file's folder.");
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const double zoom = std::min(device.width() / letter.width(), device.height() / letter.height());
    painter.scale(zoom, zoom);
    const QRectF area = QRectF({}, letter).adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin);
    const Typesetter page{painter, area};

    const double markWidth = report.credit.isFictional ? 96 : 0;
    painter.fillRect(QRectF(area.topLeft(), QSizeF(4, 48)), report.accent);
    page.write({area.left() + 14, area.top(), area.width() - 14 - markWidth, 30}, report.title, uiFont(24, QFont::Bold),
               colours().ink);
    page.write({area.left() + 14, area.top() + 32, area.width() - 14, 16}, report.subtitle, uiFont(11),
               colours().muted);
    if (report.credit.isFictional) {
        const QRectF mark(area.right() - 86, area.top() + 4, 86, 22);
        painter.fillRect(mark, colours().ink);
        page.write(mark, "FICTIONAL", uiFont(11, QFont::Bold), colours().panel, Qt::AlignHCenter);
    }
    page.rule(area.bottom() - 20, colours().edge);
    Typesetter{painter,
               area.translated(0, area.height() - 14)}(Report::Text{Report::Text::Note, qt(report.credit.line)});

    const QRectF body = area.adjusted(0, 62, 0, -footerHeight + blockGap);
    const double fit = std::min(body.height() / setRows({painter, body, true}, report), 1.0);
    painter.translate(body.topLeft());
    painter.scale(fit, fit);
    setRows({painter, QRectF({}, body.size() / fit)}, report);
}

std::string pdfOf(const Report& report) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageSize(QPageSize(QPageSize::Letter));
    writer.setPageMargins({});
    writer.setTitle(report.title);
    writer.setCreator("Hashmark");
    paintReport(writer, report);
    return buffer.data().toStdString();
}

} // namespace hashmark
