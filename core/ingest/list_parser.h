#pragma once

#include "ingest/layout.h"
#include "ingest/unique_rows.h"

namespace hashmark {

/// A layout in which each row is one record. `Reader` is made from the file's context, and reads a row or passes it
/// over.
template <class Reader>
class ListParser final : public RowParser {
public:
    explicit ListParser(const FileContext& file) : m_reader{file} {}

    void parse(const Row& row) override {
        if (auto record = m_reader(row)) {
            m_rows.add(std::move(*record), row.line);
        }
    }

    std::vector<RecordBatch> takeTables() override { return batchesOf(m_rows.take()); }

private:
    Reader m_reader;
    UniqueRows<typename std::invoke_result_t<Reader, const Row&>::value_type> m_rows;
};

} // namespace hashmark
