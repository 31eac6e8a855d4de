#include "ingest/table_reader.h"

#include "ingest/bad_input.h"
#include "ingest/text_file.h"

#include <QString>

#include <csv.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <vector>

namespace hashmark {
namespace {

/// The candidate that occurs most on any one of the first lines, outside quotes. That line is the header or a full row.
char findSeparator(std::string_view start) {
    constexpr std::string_view candidates = ",;\t|";
    constexpr int linesToTry = 50;
    std::map<char, int> onThisLine;
    std::pair<int, char> best{0, ','};
    bool quoted = false;
    int lines = 0;
    for (const char c : start) {
        quoted = quoted != (c == '"');
        if (c == '\n' || c == '\r') {
            onThisLine.clear();
            quoted = false;
            if (++lines == 2 * linesToTry) {
                break;
            }
        } else if (!quoted && candidates.contains(c) && ++onThisLine[c] > best.first) {
            best = {onThisLine[c], c};
        }
    }
    return best.second;
}

std::string_view trimmed(std::string_view cell) {
    const auto isSpace = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
    while (!cell.empty() && isSpace(cell.front())) {
        cell.remove_prefix(1);
    }
    while (!cell.empty() && isSpace(cell.back())) {
        cell.remove_suffix(1);
    }
    return cell;
}

bool isAscii(std::string_view text) {
    unsigned char bits = 0;
#pragma omp simd reduction(| : bits)
    for (const char c : text) {
        bits |= static_cast<unsigned char>(c);
    }
    return bits < 0x80;
}

/// Gathers libcsv's cells into rows and counts lines.
class RowAssembler {
public:
    RowAssembler(char separator, const std::function<void(const Row&)>& handle)
        : m_separator(separator), m_handle(handle) {
        csv_init(&m_parser, CSV_REPALL_NL);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        csv_set_blk_size(&m_parser, maxRowBytes / 16);
    }
    RowAssembler(const RowAssembler&) = delete;
    RowAssembler& operator=(const RowAssembler&) = delete;
    ~RowAssembler() { csv_free(&m_parser); }

    void feed(std::string_view text) {
        csv_parse(&m_parser, text.data(), text.size(), onCell, onRowEnd, this);
        if (!m_failure && csv_get_buffer_size(&m_parser) > maxRowBytes) {
            failAsTooLong();
        }
        throwIfFailed();
    }

    void finish() {
        // Strict only now: a stray quote inside a cell is harmless, but one left open has swallowed rows.
        csv_set_opts(&m_parser, CSV_STRICT | CSV_STRICT_FINI);
        if (csv_fini(&m_parser, onCell, onRowEnd, this) != 0) {
            throw BadFile("a quote in the row at line " + std::to_string(m_line) +
                          " is never closed: the file is truncated, or the quote is a stray one");
        }
        throwIfFailed();
    }

private:
    static void onCell(void* text, std::size_t size, void* context) {
        auto& self = *static_cast<RowAssembler*>(context);
        if (self.m_used + size > maxRowBytes || self.m_cells.size() == maxColumns) {
            self.failAsTooLong();
            return;
        }
        char* copy = self.m_text.data() + self.m_used;
        if (size == 1) {
            *copy = *static_cast<const char*>(text); // As most are, and a call to copy it takes longer.
        } else {
            std::copy_n(static_cast<const char*>(text), size, copy);
        }
        self.m_used += size;
        self.m_cells.push_back(trimmed({copy, size}));
    }

    static void onRowEnd(int terminator, void* context) {
        auto& self = *static_cast<RowAssembler*>(context);
        // An exception must not pass through libcsv's frames.
        try {
            if (!self.m_failure) {
                self.endRow(terminator);
            }
        } catch (...) {
            self.m_failure = std::current_exception();
        }
    }

    /// Gives accents, hard spaces and full-width forms one spelling.
    void normaliseCells() {
        m_normalised.assign(m_cells.size(), {});
        for (std::size_t i = 0; i < m_cells.size(); ++i) {
            if (!isAscii(m_cells[i])) {
                const QString text = QString::fromUtf8(QByteArrayView(m_cells[i]));
                m_cells[i] = trimmed(m_normalised[i] = text.normalized(QString::NormalizationForm_KC).toStdString());
            }
        }
    }

    /// Two stray quotes make one cell of the rows between them. It holds a row's worth of separators that, unlike the
    /// commas of prose, have no space after them.
    void refuseSwallowedRows() const {
        for (const std::string_view cell : m_cells) {
            const QByteArray text = QByteArrayView(cell).toByteArray();
            const auto separators = text.count(m_separator) - text.count(QByteArray(1, m_separator) + ' ');
            if ((text.contains('\n') || text.contains('\r')) && separators > 0 &&
                separators + 1 >= std::ssize(m_cells)) {
                throw BadFile("a stray quote in the row at line " + std::to_string(m_line) +
                              " joins it to the lines below: remove the quote, or put its cell in quotes and double "
                              "those inside");
            }
        }
    }

    void endRow(int terminator) {
        const std::string_view text(m_text.data(), m_used);
        if (text.contains('\n') || text.contains('\r')) {
            refuseSwallowedRows();
        }
        if (!isAscii(text)) {
            normaliseCells();
        }
        if (std::ranges::any_of(m_cells, [](std::string_view cell) { return !cell.empty(); })) {
            m_handle({m_line, m_cells, m_separator, terminator != -1});
        }
        const bool secondHalfOfCrLf = terminator == '\n' && m_lastTerminator == '\r' && m_cells.empty();
        m_line += secondHalfOfCrLf ? 0 : 1;
        if (text.contains('\n')) {
            m_line += static_cast<std::size_t>(std::ranges::count(text, '\n'));
        }
        m_lastTerminator = terminator;
        m_cells.clear();
        m_used = 0;
    }

    void failAsTooLong() {
        if (!m_failure) {
            m_failure = std::make_exception_ptr(BadFile("the row at line " + std::to_string(m_line) +
                                                        " is past the limit of 1 MiB or 16,384 cells; is a quote "
                                                        "left open?"));
        }
    }

    void throwIfFailed() const {
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
    }

    csv_parser m_parser{};
    char m_separator;
    const std::function<void(const Row&)>& m_handle;
    std::vector<char> m_text = std::vector<char>(maxRowBytes);
    std::size_t m_used = 0;
    std::vector<std::string_view> m_cells;
    std::vector<std::string> m_normalised;
    std::size_t m_line = 1;
    int m_lastTerminator = 0;
    std::exception_ptr m_failure;
};

} // namespace

void readTable(const std::filesystem::path& path, const std::function<void(const Row&)>& handle, const Task& task) {
    TextFile file(path);
    const std::string step = "Reading " + path.filename().string();
    std::string_view text = file.next();
    RowAssembler rows(findSeparator(text), handle);
    for (; !text.empty(); text = file.next()) {
        task.report(file.progress(), step);
        rows.feed(text);
    }
    rows.finish();
}

} // namespace hashmark
