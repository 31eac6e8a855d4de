#pragma once

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QWheelEvent>

#include <functional>
#include <variant>

/// Controls and layouts in the house style. A `role` is a look that resources/style.qss defines.
namespace hashmark {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

/// A control that lets the mouse wheel scroll the page past it.
template <class Control>
class Steady : public Control {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// A tooltip that shows `text` as it is, though Qt takes tooltips for rich text.
QString plainToolTip(const QString& text);

/// A menu entry or button that shows `text` as it is, though Qt takes an ampersand for a shortcut.
QString plainMenuText(QString text);

/// With its first letter in upper case.
QString capitalised(QString text);

/// Always plain text, so that nothing from a file is taken for markup.
QLabel* makeLabel(const char* role = "", const QString& text = {});
/// The same, wrapping at the width that it is given.
QLabel* makeParagraph(const char* role = "", const QString& text = {});
QPushButton* makeButton(const QString& text, const char* role, std::function<void()> onClick);
/// `onChange` hears only of the user's choices. The mouse wheel scrolls the page past it.
QComboBox* makeComboBox(const QString& accessibleName, std::function<void()> onChange);
QCheckBox* makeCheckBox(const QString& text, std::function<void()> onChange);
/// Keeps the button's icon in the theme's colours.
void setThemedIcon(QAbstractButton* button, const QString& name);

/// A gap that takes up the spare room.
struct Stretch {};

/// Something to lay out, and its share of the spare room.
struct Piece {
    Piece(QWidget* widget, int stretch = 0) : what(widget), stretch(stretch) {}
    Piece(QLayout* layout, int stretch = 0) : what(layout), stretch(stretch) {}
    Piece(Stretch) : stretch(1) {}

    std::variant<Stretch, QWidget*, QLayout*> what;
    int stretch;
};

QBoxLayout* row(std::initializer_list<Piece> pieces, int spacing = 10);
QBoxLayout* column(std::initializer_list<Piece> pieces, int spacing = 10);

/// A frame around `layout`; by default a rounded sheet.
QFrame* framed(QLayout* layout, const char* role = "panel", QMargins margins = {18, 14, 18, 14});
/// Lets `layout` be shown and hidden as one.
QFrame* grouped(QLayout* layout);
/// A chart or table under its heading, on a sheet.
QFrame* titled(const QString& heading, QWidget* content);
/// Gives `layout` a page's margins.
QLayout* asPage(QLayout* layout);
/// A page that scrolls up and down.
QScrollArea* scrollingPage(QLayout* layout);

} // namespace hashmark
