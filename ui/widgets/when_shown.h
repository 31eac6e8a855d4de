#pragma once

#include <QWidget>

namespace hashmark {

/// Keeps a widget up to date at no cost while it is out of sight.
class WhenShown : public QObject {
public:
    WhenShown(QWidget* widget, std::function<void()> update);

    /// Updates it now if it can be seen, and otherwise just before it next is.
    void request();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* m_widget;
    std::function<void()> m_update;
    bool m_isDue = false;
};

} // namespace hashmark
