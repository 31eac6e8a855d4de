#include "tests/support/fixtures.h"

#include "store/imports.h"
#include "store/resolve.h"
#include "usecases/table_output.h"

#include <hwy/targets.h>

#include <sstream>

namespace hashmark {

League leagueOf(const std::vector<RecordBatch>& tables) {
    SourceTables sources;
    sources.forEachTable([&]<class Record>(std::vector<Sourced<Record>>& rows) {
        for (const RecordBatch& batch : tables) {
            if (const auto* records = std::get_if<std::vector<Record>>(&batch)) {
                for (const Record& record : *records) {
                    rows.push_back({record});
                }
            }
        }
    });
    return League(resolve(std::move(sources)).tables);
}

std::vector<RecordBatch> tablesThrough(std::vector<RecordBatch> tables, int season) {
    const auto cut = [&]<class Record>(std::vector<Record>& rows) {
        if constexpr (requires { rows.front().season; }) {
            std::erase_if(rows, [&](const Record& row) { return row.season > season; });
        }
    };
    std::ranges::for_each(tables, [&](RecordBatch& batch) { std::visit(cut, batch); });
    return tables;
}

void saveSmallDemo(const std::filesystem::path& database) {
    saveDemo(database, simulateDemoLeague(smallDemo).tables);
}

void saveDemo(const std::filesystem::path& database, std::vector<RecordBatch> tables) {
    std::vector<NewImport> imports;
    for (RecordBatch& records : tables) {
        imports.push_back({Source::Demo, "the demo league", {std::move(records)}});
    }
    Database store(database);
    replaceImports(store, Source::Demo, imports);
}

std::string seasonsCsv(const std::string& prefix, int players) {
    Random random(1);
    std::ostringstream text;
    text << "player_id,season,name,team,pos,age,games,games_started,rush_att,rush_yds\n";
    for (int player = 0; player < players; ++player) {
        const std::size_t carries = 10 + random.below(150);
        for (int year = 0; year <= player % 5; ++year) {
            text << prefix << player << ',' << 2010 + player % 11 + year << ',' << prefix << " No" << player
                 << ",KC,RB," << 22 + year << ',' << 16 - random.below(8) << ',' << carries / 20 << ','
                 << carries + random.below(40) << ',' << 4 * carries + random.below(200) << '\n';
        }
    }
    return text.str();
}

Matrix<float> normalMatrix(std::size_t rows, std::size_t columns, Random& random) {
    Matrix<float> matrix(rows, columns);
    std::ranges::generate(matrix.values(), [&] { return static_cast<float>(random.normal()); });
    return matrix;
}

void forEachInstructionSet(const std::function<void()>& check) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

std::string csvOf(const Table& table) {
    std::ostringstream text;
    writeTable(text, table, TableFormat::Csv);
    return text.str();
}

std::string lookUp(const Table& table, const std::map<std::string, std::string>& where, std::string_view column) {
    for (std::size_t row = 0; row < table.rows(); ++row) {
        const auto holds = [&](const auto& cell) {
            return table.plain(row, table.findColumn(cell.first).value()) == cell.second;
        };
        if (std::ranges::all_of(where, holds)) {
            return table.plain(row, table.findColumn(column).value());
        }
    }
    return "absent";
}

} // namespace hashmark
