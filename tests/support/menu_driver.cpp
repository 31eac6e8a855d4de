#include "tests/support/menu_driver.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QProcess>
#include <QWindow>

namespace hashmark {
namespace {

QAction& entryOf(const QWidget& menu, const QString& text) {
    for (QAction* action : menu.actions()) {
        if (action->text().remove(u'&').startsWith(text) && action->isEnabled()) {
            return *action;
        }
    }
    throw std::runtime_error("no menu offers " + text.toStdString());
}

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0) {
        throw std::runtime_error(program.toStdString() + " failed: " + process.readAllStandardError().toStdString());
    }
    return process.readAllStandardOutput();
}

} // namespace

void pick(QMenu& menu, const QStringList& path) {
    QCoreApplication::processEvents();
    menu.popup({});
    QAction& entry = entryOf(menu, path.front());
    menu.hide();
    path.size() > 1 ? pick(*entry.menu(), path.mid(1)) : entry.trigger();
}

void pick(WindowDriver& user, const QStringList& path) {
    pick(*entryOf(*user.window.menuBar(), path.front()).menu(), path.mid(1));
}

void press(WindowDriver& user, const QKeySequence& keys) {
    QCoreApplication::processEvents();
    user.window.activateWindow();
    QTRY_COMPARE(QApplication::focusWindow(), user.window.windowHandle());
    QTest::keySequence(QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : &user.window, keys);
}

std::string answerFileDialog(WindowDriver& user, const std::filesystem::path& file) {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr) {
        throw std::runtime_error("no file dialog is open");
    }
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    std::string proposed = name->text().toStdString();
    name->setText(QString::fromStdString(file.string()));
    static_cast<QDialog*>(dialog)->accept();
    user.settle();
    return proposed;
}

std::string textOfPdf(const std::filesystem::path& file) {
    const QByteArray text = outputOf("pdftotext", {"-raw", file.c_str(), "-"});
    return std::to_string(text.count('\f')) + " page: " + text.simplified().toStdString();
}

QImage pictureOfPdf(const std::filesystem::path& file) {
    return QImage::fromData(outputOf("pdftoppm", {"-r", "50", "-singlefile", file.c_str()}));
}

} // namespace hashmark
