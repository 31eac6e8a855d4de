#include "ingest/bad_input.h"
#include "ingest/containers/unpack.h"
#include "ingest/table_reader.h"

#include <QByteArray>

#include <libxml/HTMLparser.h>

#include <algorithm>

namespace hashmark {
namespace {

constexpr std::uintmax_t maxPageBytes = std::uintmax_t{64} << 20U;

/// Takes over a string that libxml2 made.
std::string ownedText(xmlChar* text) {
    std::string copy = text != nullptr ? reinterpret_cast<const char*>(text) : "";
    xmlFree(text);
    return copy;
}

std::string attribute(const xmlNode* node, const char* name) {
    return ownedText(xmlGetProp(node, reinterpret_cast<const xmlChar*>(name)));
}

/// The outermost elements of these names below `parent`. libxml2 limits how deep a page can be.
void collect(const xmlNode* parent, std::initializer_list<std::string_view> names, std::vector<const xmlNode*>& found) {
    for (const xmlNode* node = parent->children; node != nullptr; node = node->next) {
        if (node->type == XML_ELEMENT_NODE) {
            std::ranges::contains(names, reinterpret_cast<const char*>(node->name)) ? found.push_back(node)
                                                                                    : collect(node, names, found);
        }
    }
}

std::size_t spanOf(const xmlNode* cell, const char* name) {
    return std::max(QByteArray::fromStdString(attribute(cell, name)).toUInt(), 1U);
}

/// Without the page's indentation, whose tabs would pass for separators, and with the id that PFR's CSV appends.
std::string textOf(const xmlNode* cell) {
    const std::string id = attribute(cell, "data-append-csv");
    const QByteArray text = QByteArray::fromStdString(ownedText(xmlNodeGetContent(cell))).simplified();
    return text.toStdString() + (id.empty() ? "" : "\\" + id);
}

/// Reads a table's rows in turn, repeating a cell in every column and row that it spans.
class TableGrid {
public:
    std::span<const std::string> cellsOf(const xmlNode* row) {
        for (std::size_t column = 0; column < m_cells.size(); ++column) {
            if (m_rowsLeft[column] == 1) {
                m_cells[column].clear();
            }
            m_rowsLeft[column] -= m_rowsLeft[column] > 0 ? 1 : 0;
        }
        std::vector<const xmlNode*> nodes;
        collect(row, {"th", "td"}, nodes);
        std::size_t column = 0;
        for (const xmlNode* node : nodes) {
            while (column < m_cells.size() && m_rowsLeft[column] > 0) {
                ++column;
            }
            const std::size_t columns = spanOf(node, "colspan");
            const std::string text = textOf(node);
            if (columns > maxColumns - column || columns * text.size() > maxRowBytes) {
                throw BadFile("a row is past the limit of 1 MiB or 16,384 cells");
            }
            m_cells.resize(std::max(m_cells.size(), column + columns));
            m_rowsLeft.resize(m_cells.size());
            std::fill_n(&m_cells[column], columns, text);
            std::fill_n(&m_rowsLeft[column], columns, spanOf(node, "rowspan"));
        }
        return m_cells;
    }

private:
    std::vector<std::string> m_cells;
    /// By column: the rows that its cell still fills, counting the present one.
    std::vector<std::size_t> m_rowsLeft;
};

} // namespace

std::vector<Unpacked> unpackWebPage(const std::filesystem::path& file, const std::filesystem::path& folder,
                                    const Task& task) {
    if (std::filesystem::file_size(file) > maxPageBytes) {
        throw BadFile("it is past the limit of 64 MiB for a web page");
    }
    std::ifstream in(file, std::ios::binary);
    const std::string text(std::istreambuf_iterator<char>(in), {});
    // The parser would quietly close a table that the end of the file has cut off.
    if (const std::size_t last = text.rfind("<table");
        last != std::string::npos && text.find("</table", last) == std::string::npos) {
        throw BadFile("the web page is truncated inside a table");
    }
    const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> page(
        htmlReadMemory(text.data(), static_cast<int>(text.size()), nullptr, "UTF-8",
                       HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING),
        xmlFreeDoc);
    std::vector<const xmlNode*> tables;
    if (const xmlNode* root = page ? xmlDocGetRootElement(page.get()) : nullptr) {
        collect(root, {"table"}, tables);
    }
    std::vector<Unpacked> files;
    for (const xmlNode* table : tables) {
        const std::string number = std::to_string(files.size() + 1);
        CsvFile out(files.emplace_back(Unpacked{"table " + number + ".csv", folder / number}).path, task);
        std::vector<const xmlNode*> rows;
        collect(table, {"tr"}, rows);
        TableGrid grid;
        for (const xmlNode* row : rows) {
            out.addRow(grid.cellsOf(row));
        }
    }
    return files;
}

} // namespace hashmark
