#include "usecases/workbook_output.h"

#include "usecases/table_output.h"

#include <QFile>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <memory>

namespace hashmark {
namespace {

constexpr lxw_row_t labelRow = 3;
constexpr std::size_t widestInCharacters = 60;

void check(lxw_error error) {
    if (error != LXW_NO_ERROR) {
        throw std::runtime_error(std::string("the workbook could not be made: ") + lxw_strerror(error));
    }
}

std::string numberFormat(const TableColumn& about) {
    const std::string decimals =
        about.decimals > 0 ? "." + std::string(static_cast<std::size_t>(about.decimals), '0') : "";
    if (about.type == TableColumn::Type::Share) {
        return "0" + decimals + "%";
    }
    return about.type == TableColumn::Type::Number ? "#,##0" + decimals : "0";
}

void writeColumn(lxw_workbook* book, lxw_worksheet* sheet, const Table& table, lxw_col_t column) {
    const TableColumn& about = table.columns()[column];
    const bool holdsText = about.type == TableColumn::Type::Text;
    lxw_format* label = workbook_add_format(book);
    format_set_bold(label);
    format_set_bg_color(label, 0xE7ECE8);
    format_set_bottom(label, LXW_BORDER_THIN);
    check(worksheet_write_string(sheet, labelRow, column, about.label.c_str(), label));
    if (!about.help.empty()) {
        check(worksheet_write_comment(sheet, labelRow, column, about.help.c_str()));
    }
    lxw_format* figure = workbook_add_format(book);
    format_set_num_format(figure, numberFormat(about).c_str());
    std::size_t width = about.label.size() + 2; // Room for the filter's arrow.
    for (std::size_t row = 0; row < table.rows(); ++row) {
        if (!table.isMissing(row, column)) {
            const auto line = static_cast<lxw_row_t>(labelRow + 1 + row);
            const std::string text = table.readable(row, column);
            width = std::max(width, text.size());
            check(holdsText ? worksheet_write_string(sheet, line, column, text.c_str(), nullptr)
                            : worksheet_write_number(sheet, line, column, table.number(row, column), figure));
        }
    }
    check(worksheet_set_column(sheet, column, column, static_cast<double>(std::min(width, widestInCharacters) + 2),
                               nullptr));
}

} // namespace

void saveWorkbook(const std::filesystem::path& path, const Table& table, const std::string& title,
                  const std::string& credit) {
    // The library writes only to a named file, and `path` must not be left half written.
    const QTemporaryDir folder;
    QFile draft(folder.filePath("draft.xlsx"));
    std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> book(
        folder.isValid() ? workbook_new(QFile::encodeName(draft.fileName()).constData()) : nullptr, lxw_workbook_free);
    check(book ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    lxw_worksheet* sheet = workbook_add_worksheet(book.get(), "Hashmark");
    lxw_format* heading = workbook_add_format(book.get());
    format_set_bold(heading);
    format_set_font_size(heading, 14);
    check(worksheet_write_string(sheet, 0, 0, title.c_str(), heading));
    check(worksheet_write_string(sheet, 1, 0, credit.c_str(), nullptr));
    for (std::size_t column = 0; column < table.columns().size(); ++column) {
        writeColumn(book.get(), sheet, table, static_cast<lxw_col_t>(column));
    }
    worksheet_freeze_panes(sheet, labelRow + 1, 1);
    check(worksheet_autofilter(sheet, labelRow, 0, static_cast<lxw_row_t>(labelRow + table.rows()),
                               static_cast<lxw_col_t>(table.columns().size() - 1)));
    check(workbook_close(book.release()));
    check(draft.open(QIODevice::ReadOnly) ? LXW_NO_ERROR : LXW_ERROR_READING_TMPFILE);
    saveBytes(path, draft.readAll().toStdString());
}

} // namespace hashmark
