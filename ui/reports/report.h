#pragma once

#include "ui/charts/plot.h"
#include "usecases/credit.h"
#include "usecases/key_figure.h"
#include "usecases/table.h"

#include <QPaintDevice>

#include <variant>

namespace hashmark {

/// One printed page as a plain value: a heading, rows of blocks that stand side by side, and the credit.
/// Make its plots while an `OnPaper` exists.
struct Report {
    struct Text {
        enum Style : std::uint8_t { Lead, Heading, Body, Note };

        Style style;
        QString text;
    };
    struct Person {
        QString name, role;
        QColor colour;
    };
    using Figures = std::vector<KeyFigure>;
    struct Chart {
        QString title;
        Plot plot;
        int height;
    };
    /// Ids, and the columns for which there is no room, are left out.
    struct Grid {
        QString title;
        Table cells;
        /// Unless empty, it has the same shape and holds second lines.
        Table notes = {};
        /// Of a longer table, only the last so many rows.
        std::size_t mostRows = 12;
        /// The key of one more column to leave out.
        std::string omitted = {};
    };
    using Block = std::variant<Text, Person, Figures, Chart, Grid>;

    template <class... Blocks>
    void addRow(Blocks... blocks) {
        rows.emplace_back();
        (rows.back().emplace_back(std::move(blocks)), ...);
    }

    QString title, subtitle;
    QColor accent;
    Credit credit;
    std::vector<std::vector<Block>> rows = {};
};

/// Fills the device's page. What would not fit on it is made smaller until it does.
void paintReport(QPaintDevice& device, const Report& report);

/// The bytes of a PDF on US Letter.
std::string pdfOf(const Report& report);

} // namespace hashmark
