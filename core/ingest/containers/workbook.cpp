#include "football/text.h"
#include "ingest/bad_input.h"
#include "ingest/containers/unpack.h"
#include "ingest/table_reader.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <map>
#include <set>

// Not through liborcus, whose version 0.17 finds no cells in the workbooks that pandas writes.
namespace hashmark {
namespace {

constexpr std::size_t maxSheets = 200;
constexpr int maxSheetRows = 1'048'576;
constexpr int daysFrom1900To1904 = 1462;

/// The files inside a workbook.
class Parts {
public:
    Parts(std::span<const Unpacked> files, const Task& task) : m_files(files), m_task(task) {}

    /// Calls `use` at the start of each element of one part.
    void read(const QString& name, const std::function<void(QXmlStreamReader&)>& use) const {
        const auto part = std::ranges::find(m_files, name.toStdString(), &Unpacked::name);
        QFile file(part != m_files.end() ? QString::fromStdString(part->path.string()) : QString());
        if (part == m_files.end() || !file.open(QIODevice::ReadOnly)) {
            throw BadFile("the workbook is corrupt: it lacks " + name.toStdString());
        }
        QXmlStreamReader xml(&file);
        while (!xml.atEnd()) {
            m_task.throwIfCancelled();
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                use(xml);
            }
        }
        if (xml.hasError()) {
            throw BadFile("the workbook is corrupt: " + xml.errorString().toStdString());
        }
    }

private:
    std::span<const Unpacked> m_files;
    const Task& m_task;
};

/// Reads to the end of a cell or a shared string. A formula counts as its last result.
QString contentOf(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::EndElement) {
            --depth;
        } else if (xml.isStartElement() && (xml.name() == u"v" || xml.name() == u"t")) {
            text += xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"rPh") {
            xml.skipCurrentElement(); // A guide to pronunciation.
        } else if (xml.isStartElement()) {
            ++depth;
        }
    }
    return text;
}

/// From a cell's name, such as "AB12". A cell without one follows the last.
std::size_t columnOf(QStringView name, std::size_t next) {
    std::size_t number = 0;
    for (const QChar letter : name.left(4)) {
        number = letter.isUpper() ? 26 * number + letter.unicode() - 'A' + 1 : number;
    }
    const std::size_t column = number > 0 ? number - 1 : next;
    return column < maxColumns ? column : throw BadFile("the workbook is corrupt: a row has too many cells");
}

bool countsFrom1904(const Parts& parts) {
    bool found = false;
    parts.read("xl/workbook.xml", [&](const QXmlStreamReader& xml) {
        const QXmlStreamAttributes about = xml.attributes();
        found = found || about.value("date1904") == u"1" || about.value("date1904") == u"true";
    });
    return found;
}

/// The numbers of the cell styles that show a date, and not only a time.
std::set<int> readDateStyles(const Parts& parts, const QString& part) {
    static const QRegularExpression literal(R"(\x22[^\x22]*\x22|\[[^\[\]]*\]|[\\_*].)");
    static const QRegularExpression date("[dy]|mmm", QRegularExpression::CaseInsensitiveOption);
    std::map<int, bool> isDate;
    for (const int builtIn : {14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58}) {
        isDate[builtIn] = true;
    }
    std::set<int> styles;
    int next = 0;
    parts.read(part, [&](const QXmlStreamReader& xml) {
        const QXmlStreamAttributes about = xml.attributes();
        const int format = about.value("numFmtId").toInt();
        if (xml.name() == u"numFmt") {
            isDate[format] = about.value("formatCode").toString().remove(literal).contains(date);
        } else if (xml.name() == u"cellXfs") {
            styles.clear(); // Those so far were named styles, which cells do not refer to.
            next = 0;
        } else if (xml.name() == u"xf") {
            if (isDate[format]) {
                styles.insert(next);
            }
            ++next;
        }
    });
    return styles;
}

/// What a workbook's cells refer to.
struct CellLookups {
    std::vector<std::string> strings;
    std::set<int> stylesFrom1904;

    [[nodiscard]] std::string textOf(const QXmlStreamAttributes& cell, const QString& content) const {
        if (cell.value("t") == u"s" && !content.isEmpty()) {
            return content.toUInt() < strings.size() ? strings[content.toUInt()]
                                                     : throw BadFile("the workbook is corrupt");
        }
        bool isNumber = false;
        const double number = content.toDouble(&isNumber);
        if (!isNumber || cell.value("t").endsWith(u"str", Qt::CaseInsensitive)) {
            return content.toStdString();
        }
        // Plain digits, so that no separator of a number can be read two ways.
        return plainNumber(number + (stylesFrom1904.contains(cell.value("s").toInt()) ? daysFrom1900To1904 : 0), 9);
    }
};

/// Dates come out as serial numbers, counted from 1900. False if the sheet is empty.
bool copySheet(const Parts& parts, const QString& part, const CellLookups& lookups, CsvFile out) {
    std::vector<std::string> cells;
    std::size_t width = 0;
    int line = 1;
    int rowsRead = 0;
    const auto finishRow = [&] {
        width = std::max(width, cells.size());
        out.addRow(cells, cells.empty() ? 0 : width);
        cells.clear();
    };
    parts.read(part, [&](QXmlStreamReader& xml) {
        if (xml.name() == u"row") {
            rowsRead = std::min(std::max(xml.attributes().value("r").toInt(), rowsRead + 1), maxSheetRows);
            for (; line < rowsRead; ++line) {
                finishRow();
            }
        } else if (xml.name() == u"c") {
            const QXmlStreamAttributes about = xml.attributes();
            const std::size_t column = columnOf(about.value("r"), cells.size());
            cells.resize(std::max(cells.size(), column + 1));
            cells[column] = lookups.textOf(about, contentOf(xml));
        }
    });
    finishRow();
    return width > 0;
}

void readSharedStrings(const Parts& parts, const QString& part, CellLookups& lookups) {
    parts.read(part, [&](QXmlStreamReader& item) {
        if (item.name() == u"si") {
            lookups.strings.push_back(contentOf(item).toStdString());
        }
    });
}

} // namespace

std::vector<Unpacked> unpackWorkbook(std::span<const Unpacked> files, const std::filesystem::path& folder,
                                     const Task& task) {
    const Parts parts(files, task);
    std::map<QString, QString> partById;
    CellLookups lookups;
    QString stylesPart;
    parts.read("xl/_rels/workbook.xml.rels", [&](const QXmlStreamReader& xml) {
        const QXmlStreamAttributes link = xml.attributes();
        const QString target = link.value("Target").toString();
        const QString part = target.startsWith(u'/') ? target.mid(1) : "xl/" + target;
        if (link.value("Type").endsWith(u"/worksheet")) {
            partById[link.value("Id").toString()] = part;
        } else if (link.value("Type").endsWith(u"/styles")) {
            stylesPart = part;
        } else if (link.value("Type").endsWith(u"/sharedStrings") && lookups.strings.empty()) {
            readSharedStrings(parts, part, lookups);
        }
    });
    if (partById.size() > maxSheets) {
        throw BadFile("it has more than the limit of 200 sheets");
    }
    if (!stylesPart.isEmpty() && countsFrom1904(parts)) {
        lookups.stylesFrom1904 = readDateStyles(parts, stylesPart);
    }
    std::vector<Unpacked> sheets;
    parts.read("xl/workbook.xml", [&](const QXmlStreamReader& xml) {
        for (const QXmlStreamAttribute& attribute :
             xml.name() == u"sheet" ? xml.attributes() : QXmlStreamAttributes()) {
            const auto part = partById.extract(attribute.name() == u"id" ? attribute.value().toString() : QString());
            const std::filesystem::path path = folder / ("sheet" + std::to_string(sheets.size()));
            if (part && copySheet(parts, part.mapped(), lookups, CsvFile(path, task))) {
                sheets.push_back({xml.attributes().value("name").toString().toStdString() + ".csv", path});
            }
        }
    });
    return sheets;
}

} // namespace hashmark
