#include "ui/widgets/segmented.h"

#include "ui/widgets/controls.h"

namespace hashmark {

Segmented::Segmented(const QStringList& choices, const std::function<void()>& onChange) {
    setLayout(row({}, 2));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (int i = 0; i < choices.size(); ++i) {
        QPushButton* button = makeButton(choices[i], "segment", onChange);
        button->setCheckable(true);
        m_buttons.addButton(button, i);
        layout()->addWidget(button);
    }
    setCurrent(0);
}

void Segmented::setCurrent(int index) {
    m_buttons.button(index)->setChecked(true);
}

void Segmented::setHelp(int index, const QString& help) {
    m_buttons.button(index)->setToolTip(plainToolTip(help));
}

} // namespace hashmark
