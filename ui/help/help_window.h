#pragma once

#include <QWidget>

namespace hashmark {

/// Opens the manual, which is the text of docs/, at a page such as "guide.md#keyboard".
void showHelp(QWidget& parent, const QString& page);

} // namespace hashmark
