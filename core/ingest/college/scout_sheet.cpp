#include "ingest/college/scout_sheet.h"

#include "ingest/bad_input.h"
#include "ingest/college/columns.h"
#include "ingest/containers/unpack.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace hashmark {
namespace {

constexpr std::size_t mostSheetRows = 20'000;

/// Nothing unless the cell is in feet and inches.
std::optional<float> readFeetAndInches(Measure measure, std::string_view cell) {
    // Normalising turns a double prime into two primes, and a fraction's sign into digits around U+2044.
    static const QRegularExpression written(
        R"(^(\d\d?) *(?:['\x{2019}\x{2032}-]|ft\.?) *)"
        R"((?:(\d\d?(?:\.\d+)?)(?:(?: +|(?=\d\x{2044}))([1-7])[/\x{2044}]([248]))?)? *)"
        R"((?:[\x22\x{201D}]|['\x{2019}\x{2032}]{2}|in\.?)?$)");
    // Feet, inches and eighths for a height; feet and inches for a jump.
    static const QRegularExpression codedHeight(R"(^([5-7])(0\d|1[01])([0-7])$)");
    static const QRegularExpression codedJump(R"(^(0?[6-9]|1[0-2])(0\d|1[01])$)");
    const QString text = QString::fromUtf8(QByteArrayView(cell)).normalized(QString::NormalizationForm_KC);
    QRegularExpressionMatch match = written.match(text);
    match = match.hasMatch() ? match : (measure == Measure::Height ? codedHeight : codedJump).match(text);
    const auto part = [&](int index) { return match.captured(index).toFloat(); };
    if (!match.hasMatch() || part(2) >= 12) {
        return std::nullopt;
    }
    return 12 * part(1) + part(2) + part(3) / (part(4) > 0 ? part(4) : 8);
}

class SheetReader {
public:
    explicit SheetReader(Header header) : m_header(std::move(header)) {
        std::ranges::transform(measures, m_measures.begin(),
                               [&](const MeasureInfo& about) { return looseField(m_header, about.spellings); });
    }

    [[nodiscard]] bool hasNames() const { return m_name.exists() || (m_first.exists() && m_last.exists()); }

    [[nodiscard]] std::vector<std::string> ignored() const {
        std::vector<std::string> names = m_header.names();
        for (const Field& field : {m_name, m_first, m_last, m_school, m_position, m_grade, m_status, m_note}) {
            std::erase(names, field.name());
        }
        std::ranges::for_each(m_measures, [&](const Field& field) { std::erase(names, field.name()); });
        std::erase(names, "");
        return names;
    }

    [[nodiscard]] ScoutNote read(const Row& row) const {
        ScoutNote note{"", nameOf(row), std::string(m_note.text(row)), m_grade.number(row, false, 0, 100),
                       lowerAscii(m_status.text(row))};
        if (!note.status.empty() && !std::ranges::contains(prospectStatuses, note.status)) {
            throw BadCell(describeBadCell(m_status.name(), m_status.text(row),
                                          "is not senior, declared, undecided or returning"));
        }
        for (std::size_t i = 0; i < measures.size(); ++i) {
            const auto parse = [&](std::string_view cell) {
                return parseMeasurement(static_cast<Measure>(i), cell, row.separator);
            };
            note.measured.values()[i] = m_measures.at(i).read(row, parse).value_or(missing);
        }
        note.position = upperAscii(m_position.text(row));
        note.school = m_school.text(row);
        return note;
    }

private:
    /// "Smith, John" is turned round; "John Smith, Jr." is not.
    [[nodiscard]] std::string nameOf(const Row& row) const {
        if (!m_name.exists()) {
            return std::string(m_first.requiredText(row)).append(" ").append(m_last.requiredText(row));
        }
        const std::string name(m_name.requiredText(row));
        const std::size_t comma = name.find(", ");
        const bool isTurned = comma != std::string::npos && nameKey(name) != nameKey(name.substr(0, comma));
        return isTurned ? name.substr(comma + 2) + " " + name.substr(0, comma) : name;
    }

    Header m_header;
    Field m_name = looseField(m_header, "name player prospect playername fullname");
    Field m_first = looseField(m_header, "first firstname"), m_last = looseField(m_header, "last lastname");
    Field m_school = looseField(m_header, "school college team"), m_position = looseField(m_header, "pos position");
    Field m_grade = looseField(m_header, "grade mygrade"), m_status = looseField(m_header, "status");
    Field m_note = looseField(m_header, "note notes comment comments");
    std::array<Field, measures.size()> m_measures;
};

std::optional<ScoutSheet> readSheetTable(const std::filesystem::path& file, const Task& task) {
    ScoutSheet sheet;
    std::optional<SheetReader> reader;
    std::vector<std::string> header;
    std::size_t rowsTried = 0;
    const auto handle = [&](const Row& row) {
        if (!reader || !reader->hasNames()) {
            if (rowsTried++ <= maxRowsBeforeHeader) {
                header.assign(row.cells.begin(), row.cells.end());
                sheet.ignored = reader.emplace(Header(row, {})).ignored();
            }
            return;
        }
        if (sheet.entries.size() == mostSheetRows) {
            throw BadFile("it has more than the limit of " + counted(mostSheetRows, "row"));
        }
        std::vector<std::string_view> cells(row.cells.begin(), row.cells.end());
        cells.resize(std::max(cells.size(), header.size()));
        try {
            if (!std::ranges::all_of(std::span(cells).subspan(header.size()), &std::string_view::empty)) {
                throw BadCell("it has more cells than the header");
            }
            if (!std::ranges::equal(cells, header)) {
                sheet.entries.push_back({row.line, reader->read({row.line, cells, row.separator})});
            }
        } catch (const BadCell& error) {
            sheet.skipped.add(row.line, error.what());
        }
    };
    readTable(file, handle, task);
    return reader && reader->hasNames() ? std::optional(std::move(sheet)) : std::nullopt;
}

} // namespace

ScoutSheet readScoutSheet(const std::filesystem::path& file, const Task& task) {
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        throw BadFile("there is nowhere to unpack it: " + scratch.errorString().toStdString());
    }
    for (const Unpacked& table :
         isContainer(file) ? unpack(file, scratch.path().toStdString(), task) : std::vector{Unpacked{"", file}}) {
        if (std::optional<ScoutSheet> sheet = readSheetTable(table.path, task)) {
            return std::move(*sheet);
        }
    }
    throw BadFile("it has no column called Name or Player");
}

float parseMeasurement(Measure measure, std::string_view cell, char separator) {
    if (isBlank(cell) || squeezed(cell) == "dnp") {
        return missing;
    }
    const MeasureInfo& about = measures.at(static_cast<std::size_t>(measure));
    std::optional<float> value =
        measure == Measure::Height || measure == Measure::BroadJump ? readFeetAndInches(measure, cell) : std::nullopt;
    if (!value && measure == Measure::Height &&
        (cell.size() == 5 ? cell.find_first_of(".,") == std::string_view::npos
                          : cell.find_first_of("-/") != std::string_view::npos)) {
        // A spreadsheet took it for a date.
        const std::optional<int> inches = parseHeight(cell);
        value = inches ? static_cast<float>(*inches) : throw BadCell("could be two heights. Write it as 6'2\" or 6020");
    }
    value = value ? value : static_cast<float>(parseNumber(cell, separator, false));
    if (*value < about.min || *value > about.max) {
        throw BadCell("is not between " + plainNumber(about.min, 1) + " and " + plainNumber(about.max, 1) + " " +
                      std::string(about.unit));
    }
    return *value;
}

} // namespace hashmark
