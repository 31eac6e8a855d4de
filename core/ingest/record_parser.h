#pragma once

#include "ingest/fields.h"
#include "ingest/unique_rows.h"

namespace hashmark {

/// One cell, with what is needed to read it.
struct Cell {
    std::string_view text;
    const Row& row;
    DateEvidence& dates;
    /// The season that the row is about, since some team codes have changed hands.
    int season;
};

void readCell(const Cell& cell, const Rule& rule, std::string& value);
void readCell(const Cell& cell, const Rule& rule, int& value);
void readCell(const Cell& cell, const Rule& rule, float& value);
void readCell(const Cell& cell, Stat stat, float& value);
void readCell(const Cell& cell, TeamStat stat, float& value);
template <class T>
void readCell(const Cell& cell, const Rule& rule, std::optional<T>& value) {
    readCell(cell, rule, value.emplace());
}

/// Reads rows whose columns bear the names of a record's `fields`, and of the catalogues' statistics.
template <class Record>
class RecordParser final : public RowParser {
public:
    explicit RecordParser(const FileContext& file) : m_dates(file.dates) {
        const Header& header = file.header;
        Record::fields([&]<class T>(std::string_view name, T Record::* member, const Rule& rule) {
            if constexpr (std::is_same_v<T, StatLine>) {
                for (const Stat stat : allStats()) {
                    if (stat != "fantasy"_stat) { // Counted by the user's own scoring.
                        bindStat(header, std::string(info(stat).key), member, stat);
                    }
                }
            } else if constexpr (std::is_same_v<T, TeamLine>) {
                for (std::size_t i = 0; i < teamStatKeys.size(); ++i) {
                    bindStat(header, std::string(rule.prefix).append(teamStatKeys[i]), member,
                             static_cast<TeamStat>(i));
                }
            } else if (const std::optional<std::size_t> column = header.find(name)) {
                const auto read = [=](const Cell& cell, Record& record) { readCell(cell, rule, record.*member); };
                m_columns.push_back({std::string(name), *column, rule.required, read});
            }
        });
    }

    void parse(const Row& row) override {
        Record record;
        for (const Column& column : m_columns) {
            const std::string_view text = row.cells[column.index];
            // Most cells of a table of statistics are one of these, which any statistic can be.
            if constexpr (requires { record.stats[Stat()]; }) {
                if (column.stat && (text.empty() || text == "0")) {
                    record.stats[*column.stat] = text.empty() ? missing : 0;
                    continue;
                }
            }
            if (isBlank(text)) {
                if (column.required) {
                    throw BadCell(column.name + " is empty");
                }
                continue;
            }
            try {
                column.read({text, row, m_dates, seasonOf(record)}, record);
            } catch (const BadCell& error) {
                throw BadCell(describeBadCell(column.name, text, error.what()));
            }
        }
        m_rows.add(std::move(record), row.line);
    }

    std::vector<RecordBatch> takeTables() override { return batchesOf(m_rows.take()); }

private:
    struct Column {
        std::string name;
        std::size_t index = 0;
        bool required = false;
        std::function<void(const Cell&, Record&)> read;
        std::optional<Stat> stat = {};
    };

    template <class Member, class Key>
    void bindStat(const Header& header, std::string name, Member member, Key stat) {
        if (const std::optional<std::size_t> column = header.find(name)) {
            const auto read = [=](const Cell& cell, Record& record) { readCell(cell, stat, (record.*member)[stat]); };
            m_columns.push_back({std::move(name), *column, false, read});
            if constexpr (std::is_same_v<Key, Stat>) {
                m_columns.back().stat = stat;
            }
        }
    }

    static int seasonOf(const Record& record) {
        if constexpr (requires { record.season; }) {
            return record.season;
        } else {
            return record.draftYear.value_or(latestYear);
        }
    }

    DateEvidence& m_dates;
    std::vector<Column> m_columns;
    UniqueRows<Record> m_rows;
};

} // namespace hashmark
