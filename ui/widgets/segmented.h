#pragma once

#include <QButtonGroup>
#include <QWidget>

#include <functional>

namespace hashmark {

/// A row of choices, exactly one of which is on.
class Segmented : public QWidget {
public:
    /// `onChange` hears only of the user's choices.
    Segmented(const QStringList& choices, const std::function<void()>& onChange);

    [[nodiscard]] int current() const { return m_buttons.checkedId(); }
    [[nodiscard]] int count() const { return static_cast<int>(m_buttons.buttons().size()); }
    void setCurrent(int index);
    void setHelp(int index, const QString& help);

private:
    QButtonGroup m_buttons;
};

} // namespace hashmark
