#include "ui/export/exporter.h"

#include "football/text.h"
#include "ui/charts/plot_view.h"
#include "ui/export/chart_picture.h"
#include "ui/export/report_button.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"
#include "usecases/table_output.h"
#include "usecases/workbook_output.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QPrintDialog>
#include <QPrinter>
#include <QRegularExpression>
#include <QSettings>
#include <QStatusBar>

namespace hashmark {
namespace {

constexpr const char* folderSetting = "exportFolder";

bool isExportable(const QWidget* widget) {
    const auto* table = dynamic_cast<const TableView*>(widget);
    return table != nullptr ? table->table().rows() > 0 : dynamic_cast<const PlotView*>(widget) != nullptr;
}

bool isReportButton(const QWidget* widget) {
    return dynamic_cast<const ReportButton*>(widget) != nullptr && widget->isEnabled();
}

/// From top to bottom.
QWidgetList shownIn(const QWidget& window, bool (*fits)(const QWidget*)) {
    QWidgetList widgets = window.findChildren<QWidget*>();
    widgets.removeIf(
        [&](const QWidget* widget) { return !widget->isVisible() || widget->window() != &window || !fits(widget); });
    std::ranges::sort(widgets, {}, [&](const QWidget* widget) {
        const QPoint corner = widget->mapTo(&window, QPoint());
        return std::pair(corner.y(), corner.x());
    });
    return widgets;
}

std::shared_ptr<const Report> reportOf(const QWidget& window) {
    const QWidgetList buttons = shownIn(window, isReportButton);
    return buttons.empty() ? nullptr
                           : std::make_shared<const Report>(static_cast<ReportButton*>(buttons.front())->report());
}

QString captionOf(const QWidget& widget) {
    return widget.accessibleDescription().isEmpty() ? widget.accessibleName() : widget.accessibleDescription();
}

QString titleOf(const QWidget& widget) {
    QStringList parts{captionOf(widget)};
    for (const QWidget* outer = widget.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        parts.prepend(outer->accessibleDescription());
        if (outer->isWindow()) {
            break;
        }
    }
    parts.removeAll(QString());
    return qt(printable(parts.join(": ").toStdString()));
}

ChartPicture pictureOf(const PlotView& chart, const Dataset& data) {
    return {titleOf(chart), chart.plot(), qt(Credit(data).line), chart.size().expandedTo({760, 380})};
}

/// The chart or table of `window`, or of one of its dialogs, that holds `part`.
QWidget* subjectAround(QObject* part, const QWidget& window) {
    QWidget* subject = nullptr;
    for (auto* widget = qobject_cast<QWidget*>(part); widget != nullptr; widget = widget->parentWidget()) {
        if (qobject_cast<QMenu*>(widget) != nullptr) {
            break;
        }
        subject = subject == nullptr && isExportable(widget) ? widget : subject;
        if (widget == &window) {
            return subject;
        }
    }
    return nullptr;
}

/// A title as the name of a file on any system.
QString fileNameFor(const QString& title) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}]+)");
    const QString name = QString(title).remove(u'\'').replace(unsafe, " ").trimmed().left(60).trimmed();
    return name.isEmpty() ? "Hashmark" : name;
}

} // namespace

Exporter::Exporter(Workspace& workspace, QMainWindow& window)
    : QObject(&window), m_workspace(workspace), m_window(window) {
    m_reportActions = {window.addAction("&Save as PDF\u2026", QKeySequence::Save, this, &Exporter::saveReport),
                       window.addAction("&Print\u2026", QKeySequence::Print, this, &Exporter::printReport)};
    followPage();
    qApp->installEventFilter(this);
}

void Exporter::followPage() {
    const bool hasReport = !shownIn(m_window, isReportButton).empty();
    for (QAction* action : std::as_const(m_reportActions)) {
        action->setEnabled(hasReport);
    }
}

bool Exporter::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type == QEvent::Show || type == QEvent::Hide || type == QEvent::EnabledChange) &&
        dynamic_cast<ReportButton*>(watched) != nullptr) {
        QMetaObject::invokeMethod(this, &Exporter::followPage, Qt::QueuedConnection);
    }
    const bool isCopy = type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy);
    QWidget* subject = isCopy || type == QEvent::ContextMenu ? subjectAround(watched, m_window) : nullptr;
    if (subject == nullptr) {
        return false;
    }
    if (isCopy) {
        copy(*subject);
    } else {
        auto* menu = new QMenu(subject);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addChoices(*menu, *subject);
        menu->popup(static_cast<QContextMenuEvent*>(event)->globalPos());
    }
    return true;
}

void Exporter::listPageIn(QMenu& menu) {
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] { listPage(menu); });
}

void Exporter::listPage(QMenu& menu) {
    for (QMenu* old : menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) {
        old->deleteLater();
    }
    menu.clear();
    for (QWidget* subject : shownIn(m_window, isExportable)) {
        const QString kind = dynamic_cast<PlotView*>(subject) != nullptr ? "Chart: " : "Table: ";
        addChoices(*menu.addMenu(kind + plainMenuText(captionOf(*subject))), *subject);
    }
    if (menu.isEmpty()) {
        menu.addAction("This page has no chart or table")->setEnabled(false);
    }
}

void Exporter::addChoices(QMenu& menu, QWidget& subject) {
    if (auto* chart = dynamic_cast<PlotView*>(&subject)) {
        menu.addAction("&Copy the chart", chart, [this, chart] { copy(*chart); });
        menu.addAction("Save as &PNG\u2026", chart, [this, chart] { saveChart(*chart, false); });
        menu.addAction("Save as &SVG\u2026", chart, [this, chart] { saveChart(*chart, true); });
    } else if (auto* table = dynamic_cast<TableView*>(&subject)) {
        menu.addAction(table->selectionModel()->hasSelection() ? "&Copy the selected rows" : "&Copy the table", table,
                       [this, table] { copy(*table); });
        menu.addAction("Save as C&SV\u2026", table, [this, table] { saveRows(*table, table->shownTable(), false); });
        menu.addAction("Save as a &workbook\u2026", table,
                       [this, table] { saveRows(*table, table->shownTable(), true); });
        menu.addSeparator();
        table->addColumnChoices(*menu.addMenu("C&olumns"));
    }
}

void Exporter::copyCurrent() {
    const QWidgetList subjects = shownIn(m_window, isExportable);
    const auto claim = [](const QWidget* widget) {
        const bool isChart = dynamic_cast<const PlotView*>(widget) != nullptr;
        return std::tuple(widget->hasFocus(), widget->underMouse(), isChart);
    };
    if (!subjects.empty()) {
        copy(**std::ranges::max_element(subjects, {}, claim));
    }
}

void Exporter::copy(const QWidget& subject) {
    if (const auto* chart = dynamic_cast<const PlotView*>(&subject)) {
        QApplication::clipboard()->setImage(pictureOf(*chart, *m_workspace.data()).image());
        announce("Copied the chart.");
    } else if (const auto* view = dynamic_cast<const TableView*>(&subject)) {
        const Table table = view->shownTable(view->selectionModel()->hasSelection());
        QApplication::clipboard()->setText(qt(tabbedText(table)));
        announce("Copied " + qt(counted(table.rows(), "row")) + ".");
    }
}

void Exporter::saveChart(PlotView& chart, bool asSvg) {
    const ChartPicture picture = pictureOf(chart, *m_workspace.data());
    if (asSvg) {
        save(chart, picture.title, "SVG drawings", "svg",
             [svg = picture.svg()](const auto& path) { saveBytes(path, svg.toStdString()); });
        return;
    }
    save(chart, picture.title, "PNG images", "png", [image = picture.image()](const auto& path) {
        QBuffer png;
        image.save(&png, "PNG");
        saveBytes(path, png.data().toStdString());
    });
}

void Exporter::saveRows(QWidget& subject, Table rows, bool asWorkbook) {
    save(subject, titleOf(subject), asWorkbook ? "Workbooks" : "CSV tables", asWorkbook ? "xlsx" : "csv",
         [asWorkbook, rows = std::make_shared<const Table>(std::move(rows)), title = titleOf(subject).toStdString(),
          credit = Credit(*m_workspace.data()).line](const auto& path) {
             asWorkbook ? saveWorkbook(path, *rows, title, credit) : saveTable(path, *rows, credit);
         });
}

void Exporter::saveReport() {
    if (const std::shared_ptr<const Report> report = reportOf(m_window)) {
        save(m_window, report->title, "PDF documents", "pdf",
             [pdf = pdfOf(*report)](const auto& path) { saveBytes(path, pdf); });
    }
}

void Exporter::printReport() {
    const std::shared_ptr<const Report> report = reportOf(m_window);
    if (!report) {
        return;
    }
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(fileNameFor(report->title));
    printer->setFullPage(true);
    auto* dialog = new QPrintDialog(printer.get(), &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, dialog, [this, printer, report] {
        try {
            paintReport(*printer, *report);
            announce("Printed the report.");
        } catch (const std::runtime_error& error) {
            emit m_workspace.jobs().failed(error.what());
        }
    });
    dialog->open();
}

void Exporter::save(QWidget& from, const QString& title, const QString& kind, const QString& suffix, Write write) {
    const QString folder = QSettings().value(folderSetting, QDir::homePath()).toString();
    auto* dialog = new QFileDialog(from.window(), "Save", folder, kind + " (*." + suffix + ")");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(fileNameFor(title) + (m_workspace.data()->isFictional() ? " (fictional)." : ".") + suffix);
    connect(dialog, &QFileDialog::fileSelected, this, [this, write = std::move(write)](const QString& file) {
        QSettings().setValue(folderSetting, QFileInfo(file).path());
        m_workspace.jobs().start({}, [self = QPointer(this), write, file](Job& job) {
            write(file.toStdString());
            job.deliver([self, file] {
                if (self) {
                    self->announce("Saved " + QDir::toNativeSeparators(file));
                }
            });
        });
    });
    dialog->open();
}

void Exporter::announce(const QString& message) {
    m_window.statusBar()->showMessage(message, 6000);
}

} // namespace hashmark
