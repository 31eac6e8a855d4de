#include "ingest/bad_input.h"
#include "ingest/containers/unpack.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QVariant>

#include <set>

namespace hashmark {

std::vector<Unpacked> unpackJson(const std::filesystem::path& file, const std::filesystem::path& folder,
                                 const Task& task) {
    constexpr qint64 largest = qint64{128} << 20;
    QFile input(QString::fromStdString(file.string()));
    if (!input.open(QIODevice::ReadOnly) || input.size() > largest) {
        throw BadFile("it cannot be read, or is past the limit of 128 MiB for JSON");
    }
    QJsonParseError error;
    const QJsonArray rows = QJsonDocument::fromJson(input.readAll(), &error).array();
    if (error.error != QJsonParseError::NoError) {
        throw BadFile("its JSON is truncated or damaged at byte " + std::to_string(error.offset) + ": " +
                      error.errorString().toStdString());
    }
    std::set<std::string> keys;
    for (const auto& row : rows) {
        task.throwIfCancelled();
        for (const QString& key : row.toObject().keys()) {
            keys.insert(key.toStdString());
        }
        if (keys.size() > 500) {
            throw BadFile("its objects have more than the limit of 500 keys");
        }
    }
    const Unpacked table{"table.csv", folder / "table.csv"};
    CsvFile csv(table.path, task);
    std::vector<std::string> cells(keys.begin(), keys.end());
    csv.addRow(cells);
    for (const auto& row : rows) {
        const QJsonObject object = row.toObject();
        std::ranges::transform(keys, cells.begin(), [&](const std::string& key) {
            return object.value(QString::fromStdString(key)).toVariant().toString().toStdString();
        });
        csv.addRow(cells);
    }
    return {table};
}

} // namespace hashmark
