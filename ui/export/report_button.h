#pragma once

#include "ui/reports/report.h"

#include <QPushButton>

namespace hashmark {

/// Offers a page's report. The window's `Exporter` finds it, and so do Save and Print in the File menu.
class ReportButton : public QPushButton {
public:
    explicit ReportButton(std::function<Report()> make);

    [[nodiscard]] Report report() const { return m_make(); }

private:
    std::function<Report()> m_make;
};

} // namespace hashmark
