#include "ui/widgets/controls.h"

#include "ui/theme/theme.h"

#include <QListView>
#include <QScrollBar>

namespace hashmark {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Piece> pieces, int spacing) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Piece& piece : pieces) {
        if (QWidget* const* widget = std::get_if<QWidget*>(&piece.what)) {
            layout->addWidget(*widget, piece.stretch);
        } else if (QLayout* const* inner = std::get_if<QLayout*>(&piece.what)) {
            layout->addLayout(*inner, piece.stretch);
        } else {
            layout->addStretch(piece.stretch);
        }
    }
    return layout;
}

} // namespace

QString plainToolTip(const QString& text) {
    if (text.isEmpty()) {
        return {};
    }
    const QString wrapping = text.contains(u'\n') ? "pre" : "normal";
    return "<p style='white-space:" + wrapping + "'>" + text.toHtmlEscaped() + "</p>";
}

QString plainMenuText(QString text) {
    return text.replace(u'&', "&&").simplified();
}

QString capitalised(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

QLabel* makeLabel(const char* role, const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    label->setText(text);
    return label;
}

QLabel* makeParagraph(const char* role, const QString& text) {
    QLabel* label = makeLabel(role, text);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // Else one very long word would widen the window.
    return label;
}

QPushButton* makeButton(const QString& text, const char* role, std::function<void()> onClick) {
    auto* button = new QPushButton(text);
    button->setProperty("role", role);
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button, std::move(onClick));
    return button;
}

QComboBox* makeComboBox(const QString& accessibleName, std::function<void()> onChange) {
    auto* box = new Steady<QComboBox>;
    box->setView(new QListView); // The default view ignores the style sheet.
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaxVisibleItems(16);
    box->setMaximumWidth(260);
    QObject::connect(box, &QComboBox::activated, box, std::move(onChange));
    return box;
}

QCheckBox* makeCheckBox(const QString& text, std::function<void()> onChange) {
    auto* box = new QCheckBox(text);
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QCheckBox::clicked, box, std::move(onChange));
    return box;
}

void setThemedIcon(QAbstractButton* button, const QString& name) {
    const auto refresh = [=] { button->setIcon(themedIcon(name)); };
    button->setIconSize({18, 18});
    refresh();
    QObject::connect(&Theme::instance(), &Theme::changed, button, refresh);
}

QBoxLayout* row(std::initializer_list<Piece> pieces, int spacing) {
    return box(QBoxLayout::LeftToRight, pieces, spacing);
}

QBoxLayout* column(std::initializer_list<Piece> pieces, int spacing) {
    return box(QBoxLayout::TopToBottom, pieces, spacing);
}

QFrame* framed(QLayout* layout, const char* role, QMargins margins) {
    auto* frame = new QFrame;
    frame->setProperty("role", role);
    layout->setContentsMargins(margins);
    frame->setLayout(layout);
    return frame;
}

QFrame* grouped(QLayout* layout) {
    return framed(layout, "", {});
}

QFrame* titled(const QString& heading, QWidget* content) {
    QFrame* frame = framed(column({makeLabel("heading", heading), {content, 1}}, 6));
    if (content->maximumHeight() < QWIDGETSIZE_MAX || qobject_cast<QAbstractScrollArea*>(content) != nullptr) {
        frame->layout()->setAlignment(content, Qt::AlignTop);
    }
    return frame;
}

QLayout* asPage(QLayout* layout) {
    layout->setContentsMargins(28, 8, 28, 20);
    return layout;
}

QScrollArea* scrollingPage(QLayout* layout) {
    QFrame* content = framed(layout, "page");
    asPage(layout);
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setAccessibleName("Page");
    // Always on, so that the page does not shift sideways as it grows.
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QScrollBar* bar = area->verticalScrollBar();
    bar->setEnabled(false);
    QObject::connect(bar, &QScrollBar::rangeChanged, bar, [bar](int, int most) { bar->setEnabled(most > 0); });
    return area;
}

} // namespace hashmark
