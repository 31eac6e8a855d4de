#include "ui/widgets/when_shown.h"

#include <QEvent>

namespace hashmark {

WhenShown::WhenShown(QWidget* widget, std::function<void()> update) : m_widget(widget), m_update(std::move(update)) {
    widget->installEventFilter(this);
}

void WhenShown::request() {
    m_isDue = !m_widget->isVisible();
    if (!m_isDue) {
        m_update();
    }
}

bool WhenShown::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Show && std::exchange(m_isDue, false)) {
        m_update();
    }
    return false;
}

} // namespace hashmark
