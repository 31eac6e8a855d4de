#include "ingest/bad_input.h"
#include "ingest/containers/unpack.h"
#include "ingest/table_reader.h"

#include <libxml/HTMLparser.h>

#include <charconv>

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
            std::ranges::count(names, reinterpret_cast<const char*>(node->name)) > 0 ? found.push_back(node)
                                                                                     : collect(node, names, found);
        }
    }
}

std::vector<std::string> cellsOf(const xmlNode* row) {
    std::vector<const xmlNode*> nodes;
    collect(row, {"th", "td"}, nodes);
    std::vector<std::string> cells;
    for (const xmlNode* node : nodes) {
        const std::string id = attribute(node, "data-append-csv");
        const std::string span = attribute(node, "colspan");
        std::size_t columns = 1;
        std::from_chars(span.data(), span.data() + span.size(), columns);
        const std::string text = ownedText(xmlNodeGetContent(node)) + (id.empty() ? "" : "\\" + id);
        if (columns > maxColumns - cells.size() || columns * text.size() > maxRowBytes) {
            throw BadFile("a row is past the limit of 1 MiB or 16,384 cells");
        }
        cells.insert(cells.end(), columns, text);
    }
    return cells;
}

} // namespace

std::vector<Unpacked> unpackWebPage(const std::filesystem::path& file, const std::filesystem::path& folder) {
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
        CsvFile out(files.emplace_back(Unpacked{"table " + number + ".csv", folder / number}).path);
        std::vector<const xmlNode*> rows;
        collect(table, {"tr"}, rows);
        std::size_t width = 0;
        for (const xmlNode* row : rows) {
            const std::vector<std::string> cells = cellsOf(row);
            width = std::max(width, cells.size());
            out.addRow(cells, width);
        }
    }
    return files;
}

} // namespace hashmark
