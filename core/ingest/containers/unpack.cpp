#include "ingest/containers/unpack.h"

#include "ingest/bad_input.h"
#include "ingest/text_file.h"

#include <archive.h>
#include <archive_entry.h>
#include <csv.h>

namespace hashmark {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxEntries = 1000;
constexpr std::size_t maxArchiveBytes = std::size_t{2} << 30U;
/// A workbook's texts are held in memory.
constexpr std::size_t maxWorkbookBytes = std::size_t{256} << 20U;

std::string startOf(const fs::path& file) {
    std::string start(64, '\0');
    start.resize(static_cast<std::size_t>(std::ifstream(file, std::ios::binary).read(start.data(), 64).gcount()));
    return start;
}

bool isZip(std::string_view start) {
    return start.starts_with("PK\x03\x04") || start.starts_with("PK\x05\x06");
}

/// A list of objects, as an API replies.
bool isJson(std::string start) {
    std::erase_if(start, [](char c) { return std::string_view("\xEF\xBB\xBF \t\r\n").contains(c); });
    return start.starts_with("[{") || start == "[]";
}

class ZipReader {
public:
    explicit ZipReader(const fs::path& file) {
        archive_read_support_format_zip_seekable(m_zip.get());
        check(archive_read_open_filename(m_zip.get(), file.string().c_str(), 1U << 16U));
    }

    /// Null at the end.
    archive_entry* next() {
        archive_entry* entry = nullptr;
        const int result = archive_read_next_header(m_zip.get(), &entry);
        // A warning here is about the encoding of a name.
        return check(result == ARCHIVE_WARN ? ARCHIVE_OK : result) == ARCHIVE_EOF ? nullptr : entry;
    }

    /// Reads the entry, which verifies its checksum. It must not be longer than it said.
    void copyTo(std::ostream& out, std::size_t size, const Task& task) {
        std::vector<char> piece(1U << 16U);
        for (la_ssize_t count = 0; (count = check(archive_read_data(m_zip.get(), piece.data(), piece.size()))) > 0;) {
            task.throwIfCancelled();
            size = static_cast<std::size_t>(count) <= size ? size - static_cast<std::size_t>(count)
                                                           : throw BadFile("the zip archive is corrupt");
            if (!out.write(piece.data(), count)) {
                throw BadFile("there is no room to unpack it");
            }
        }
    }

private:
    la_ssize_t check(la_ssize_t result) {
        const char* cause = archive_error_string(m_zip.get());
        return result >= 0 ? result
                           : throw BadFile("the zip archive is truncated, corrupt or locked: " +
                                           std::string(cause != nullptr ? cause : ""));
    }

    std::unique_ptr<archive, int (*)(archive*)> m_zip{archive_read_new(), archive_read_free};
};

std::string nameOf(archive_entry* entry) {
    const char* name = archive_entry_pathname_utf8(entry);
    name = name != nullptr ? name : archive_entry_pathname(entry);
    return name != nullptr ? name : "unnamed.csv";
}

std::vector<Unpacked> unpackZip(const fs::path& file, const fs::path& folder, const Task& task) {
    std::size_t entries = 0;
    double bytes = 0;
    bool isWorkbook = false;
    ZipReader listing(file);
    for (archive_entry* entry = listing.next(); entry != nullptr; entry = listing.next()) {
        bytes += static_cast<double>(archive_entry_size(entry));
        isWorkbook |= nameOf(entry) == "xl/workbook.xml";
        if (++entries > maxEntries) {
            throw BadFile("it holds more than the limit of 1,000 files");
        }
    }
    if (bytes > static_cast<double>(isWorkbook ? maxWorkbookBytes : maxArchiveBytes)) {
        throw BadFile(std::string("it unpacks to more than the limit of ") +
                      (isWorkbook ? "256 MiB for a workbook" : "2 GiB"));
    }
    std::vector<Unpacked> files;
    ZipReader zip(file);
    for (archive_entry* entry = zip.next(); entry != nullptr; entry = zip.next()) {
        const auto size = static_cast<std::size_t>(archive_entry_size(entry));
        if (archive_entry_filetype(entry) == AE_IFREG) {
            std::ofstream out(files.emplace_back(Unpacked{nameOf(entry), folder / std::to_string(files.size())}).path,
                              std::ios::binary);
            zip.copyTo(out, size, task);
            if (!out.flush()) {
                throw BadFile("there is no room to unpack it");
            }
        }
    }
    return isWorkbook ? unpackWorkbook(files, folder, task) : files;
}

} // namespace

bool isContainer(const fs::path& file) {
    const std::string start = fs::is_regular_file(file) ? startOf(file) : "";
    const std::size_t first = start.find_first_not_of("\xEF\xBB\xBF \t\r\n");
    return isZip(start) || isJson(start) || (first != std::string::npos && start[first] == '<') ||
           start.starts_with("\xD0\xCF\x11\xE0");
}

std::vector<Unpacked> unpack(const fs::path& file, const fs::path& folder, const Task& task) {
    const std::string start = startOf(file);
    if (start.starts_with("\xD0")) {
        throw BadFile("it is a workbook in Excel's old format, or one with a password. Save it as .xlsx or as CSV");
    }
    if (isJson(start)) {
        return unpackJson(file, folder, task);
    }
    std::vector<Unpacked> files = isZip(start) ? unpackZip(file, folder, task) : unpackWebPage(file, folder, task);
    return files.empty() ? throw UnknownLayout(isZip(start) ? "it is empty" : "it is a web page without a table")
                         : std::move(files);
}

void CsvFile::addRow(std::span<const std::string> cells, std::size_t width) {
    m_task.throwIfCancelled();
    std::string line;
    for (const std::string& cell : cells) {
        const std::size_t start = line.size();
        line.resize(start + 2 * cell.size() + 2);
        line.resize(start + csv_write(&line[start], line.size() - start, cell.data(), cell.size()));
        line += ',';
    }
    line.append(width - std::min(width, cells.size()) + 1, ',').back() = '\n';
    m_bytes += line.size();
    if (m_bytes > TextFile::maxBytes) {
        throw BadFile("it holds more than the limit of 1 GiB of text");
    }
    if (!(m_file << line << std::flush)) {
        throw BadFile("there is no room to unpack it");
    }
}

} // namespace hashmark
