#pragma once

#include "tests/support/testing.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QEventLoop>
#include <QLabel>
#include <QTimer>

namespace hashmark {

/// A shown window on a database, and a user's ways with it.
struct WindowDriver {
    WindowDriver(const std::filesystem::path& own, const std::filesystem::path& demo)
        : workspace(own, demo), window(workspace) {
        window.show();
        workspace.openOwnData();
        settle();
    }

    /// Waits until no job is left, nor any work that a page has put off for a millisecond.
    void settle() {
        do {
            QTRY_VERIFY_WITH_TIMEOUT(!workspace.jobs().isBusy(), 300'000);
            QEventLoop loop;
            QTimer::singleShot(2, &loop, &QEventLoop::quit);
            loop.exec();
        } while (workspace.jobs().isBusy());
    }

    /// The visible widget with this accessible name. Throws if there is none.
    template <class Widget>
    Widget& find(const QString& name) {
        QCoreApplication::processEvents(); // Widgets just added are shown by the event loop.
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            const bool named =
                widget->accessibleName() == name || (button != nullptr && button->text().trimmed() == name);
            if (auto* found = dynamic_cast<Widget*>(widget); found != nullptr && named && widget->isVisible()) {
                return *found;
            }
        }
        throw std::runtime_error("nothing visible is named " + name.toStdString());
    }

    void click(const QString& name) { find<QAbstractButton>(name).click(); }

    void choose(const QString& name, const QString& item) {
        auto& box = find<QComboBox>(name);
        QVERIFY(box.findText(item) >= 0);
        box.setCurrentText(item);
        emit box.activated(box.currentIndex());
    }

    /// Every label that can be seen, a line each.
    [[nodiscard]] std::string text() const {
        QString all;
        for (const QLabel* label : window.findChildren<QLabel*>()) {
            all += label->isVisible() ? label->text() + "\n" : "";
        }
        return all.toStdString();
    }

    Workspace workspace;
    MainWindow window;
};

} // namespace hashmark
