#include "usecases/table_output.h"

#include "football/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSaveFile>

#include <ostream>

namespace hashmark {
namespace {

bool isText(const Table& table, std::size_t column) {
    return table.columns()[column].type == TableColumn::Type::Text;
}

std::string csvText(std::string_view text) {
    std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
    for (const char c : text) {
        cell.append(c == '"' ? 2 : 1, c);
    }
    return text.find_first_of(",\"\r\n") == std::string_view::npos ? cell : '"' + cell + '"';
}

void forEachCsvLine(const Table& table, const std::function<void(const std::string&)>& write,
                    std::string_view credit = {}) {
    std::string line;
    const auto writeLine = [&](std::string_view last, const auto& cellOf) {
        line.clear();
        for (std::size_t column = 0; column < table.columns().size(); ++column) {
            line.append(cellOf(column)) += ',';
        }
        line += credit.empty() ? "" : csvText(last) + ',';
        line.back() = '\n';
        write(line);
    };
    writeLine("credit", [&](std::size_t column) { return csvText(table.columns()[column].key); });
    for (std::size_t row = 0; row < table.rows(); ++row) {
        writeLine(row == 0 ? credit : "", [&](std::size_t column) {
            return isText(table, column) ? csvText(table.text(row, column)) : table.plain(row, column);
        });
    }
}

std::string jsonText(std::string_view text) {
    const QJsonArray array{QString::fromUtf8(QByteArrayView(text))};
    return QJsonDocument(array).toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

void writeJson(std::ostream& out, const Table& table) {
    std::unordered_map<std::string_view, std::string> quoted;
    const auto quote = [&](std::string_view text) -> const std::string& {
        std::string& json = quoted[text];
        return json.empty() ? json = jsonText(text) : json;
    };
    out << '[';
    for (std::size_t row = 0; row < table.rows(); ++row) {
        out << (row > 0 ? ",\n{" : "\n{");
        for (std::size_t column = 0; column < table.columns().size(); ++column) {
            out << (column > 0 ? "," : "") << quote(table.columns()[column].key) << ':';
            if (table.isMissing(row, column)) {
                out << "null";
            } else {
                out << (isText(table, column) ? quote(table.text(row, column)) : table.plain(row, column));
            }
        }
        out << '}';
    }
    out << "\n]\n";
}

std::size_t characterCount(std::string_view utf8) {
    return static_cast<std::size_t>(std::ranges::count_if(utf8, [](unsigned char c) { return (c & 0xC0U) != 0x80U; }));
}

/// Whether one line above the table can stand for the column, or nothing need.
bool saysOneThing(const Table& table, std::size_t column) {
    bool isSame = table.rows() > 1 && (isText(table, column) || table.isMissing(0, column));
    for (std::size_t row = 1; isSame && row < table.rows(); ++row) {
        isSame = table.isMissing(0, column) ? table.isMissing(row, column)
                                            : table.text(row, column) == table.text(0, column);
    }
    return isSame;
}

void writeAligned(std::ostream& out, const Table& table) {
    struct Shown {
        std::size_t column;
        std::size_t width;
    };
    std::vector<Shown> shown;
    std::string heading;
    for (std::size_t column = 0; column < table.columns().size(); ++column) {
        const std::string& key = table.columns()[column].key;
        if (!saysOneThing(table, column)) {
            shown.push_back({column, key.size()});
            for (std::size_t row = 0; row < table.rows(); ++row) {
                shown.back().width = std::max(shown.back().width, characterCount(table.readable(row, column)));
            }
        } else if (!table.isMissing(0, column)) {
            heading += key + ": " + printable(table.readable(0, column)) + "\n";
        }
    }
    out << heading << (heading.empty() ? "" : "\n");
    const auto writeLine = [&](const auto& cellOf) {
        std::string line;
        for (const auto& [column, width] : shown) {
            const std::string cell = printable(cellOf(column));
            const std::string padding(width - characterCount(cell), ' ');
            line += (isText(table, column) ? cell + padding : padding + cell) + "  ";
        }
        out << line.erase(line.find_last_not_of(' ') + 1) << '\n';
    };
    writeLine([&](std::size_t column) { return table.columns()[column].key; });
    for (std::size_t row = 0; row < table.rows(); ++row) {
        writeLine([&](std::size_t column) { return table.readable(row, column); });
    }
}

void replaceFile(const std::filesystem::path& path, const std::function<void(QIODevice&)>& write) {
    QSaveFile file(QString::fromStdString(path.string()));
    // For a pipe or a device, beside which no temporary file can be made.
    file.setDirectWriteFallback(std::filesystem::is_other(path));
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
    }
    if (!file.isOpen() || !file.commit()) {
        throw std::runtime_error(path.string() + ": " + file.errorString().toStdString());
    }
}

} // namespace

void writeTable(std::ostream& out, const Table& table, TableFormat format) {
    switch (format) {
    case TableFormat::Aligned:
        writeAligned(out, table);
        break;
    case TableFormat::Csv:
        forEachCsvLine(table, [&](const std::string& line) { out << line; });
        break;
    case TableFormat::Json:
        writeJson(out, table);
        break;
    }
}

std::string tabbedText(const Table& table) {
    // A spreadsheet may split pasted text at commas too, and would then run what follows one.
    const auto cell = [](std::string_view text) { return csvText(printable(text)); };
    std::string text;
    for (const TableColumn& about : table.columns()) {
        text += cell(about.label) + '\t';
    }
    for (std::size_t row = 0; row < table.rows(); ++row) {
        text.back() = '\n';
        for (std::size_t column = 0; column < table.columns().size(); ++column) {
            text += (isText(table, column) ? cell(table.text(row, column)) : table.plain(row, column)) + '\t';
        }
    }
    return text.empty() ? text : text.replace(text.size() - 1, 1, "\n");
}

void saveTable(const std::filesystem::path& path, const Table& table, std::string_view credit) {
    replaceFile(path, [&](QIODevice& file) {
        forEachCsvLine(table, [&](const std::string& line) { file.write(line.data(), std::ssize(line)); }, credit);
    });
}

void saveBytes(const std::filesystem::path& path, std::string_view bytes) {
    replaceFile(path, [&](QIODevice& file) { file.write(bytes.data(), static_cast<qint64>(bytes.size())); });
}

} // namespace hashmark
