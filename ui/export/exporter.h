#pragma once

#include <QMainWindow>

#include <filesystem>
#include <functional>

namespace hashmark {

class PlotView;
class Table;
class Workspace;

/// Lets the user take away any chart, table or report of one window. It gives each chart and table its context menu
/// and Copy, so a page has nothing to do but name them: a title is made of the accessible descriptions of a widget's
/// ancestors, and its own description or name.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Workspace& workspace, QMainWindow& window);

    /// Save as PDF, and Print.
    [[nodiscard]] const QList<QAction*>& reportActions() const { return m_reportActions; }
    /// Whenever `menu` opens, it gets a submenu for each chart and table of the page.
    void listPageIn(QMenu& menu);
    /// The table or chart with the focus, or else the chart under the mouse, or else the page's first.
    void copyCurrent();
    /// Under the title of `subject`.
    void saveRows(QWidget& subject, Table rows, bool asWorkbook);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Write = std::function<void(const std::filesystem::path&)>;

    /// Enables the report's actions if the page has one.
    void followPage();
    void listPage(QMenu& menu);
    void addChoices(QMenu& menu, QWidget& subject);
    void copy(const QWidget& subject);
    void saveChart(PlotView& chart, bool asSvg);
    void saveReport();
    void printReport();
    /// Asks where, and then writes in the background.
    void save(QWidget& from, const QString& title, const QString& kind, const QString& suffix, Write write);
    void announce(const QString& message);

    Workspace& m_workspace;
    QMainWindow& m_window;
    QList<QAction*> m_reportActions;
};

} // namespace hashmark
