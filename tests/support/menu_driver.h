#pragma once

#include "tests/support/window_driver.h"

#include <QMenu>

namespace hashmark {

/// Opens a menu, and chooses the entry whose text starts with each of `path` in turn. Throws if it cannot.
void pick(QMenu& menu, const QStringList& path);
/// The same from the menu bar.
void pick(WindowDriver& user, const QStringList& path);

/// Presses a shortcut, with the focus where it is.
void press(WindowDriver& user, const QKeySequence& keys);

/// Names `file` in the file dialog that is open, and waits for the work. Returns the name that the dialog proposed.
std::string answerFileDialog(WindowDriver& user, const std::filesystem::path& file);

/// What Poppler reads in a PDF, with single spaces between words. It starts with the number of pages: "1 page: ".
std::string textOfPdf(const std::filesystem::path& file);
/// Its first page, as Poppler draws it.
QImage pictureOfPdf(const std::filesystem::path& file);

} // namespace hashmark
