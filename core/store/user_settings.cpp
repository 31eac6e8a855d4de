#include "store/user_settings.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

namespace hashmark {

UserSettings loadUserSettings(Database& database) {
    UserSettings settings;
    database.read([&](SQLite::Database& connection) {
        for (SQLite::Statement row(connection, "SELECT name, value FROM settings"); row.executeStep();) {
            settings.emplace(row.getColumn(0).getString(), row.getColumn(1).getString());
        }
    });
    return settings;
}

void saveUserSetting(Database& database, const std::string& name, const std::string& value) {
    database.write([&](SQLite::Database& connection) {
        SQLite::Statement save(connection, "INSERT OR REPLACE INTO settings VALUES (?, ?)");
        SQLite::bind(save, name, value);
        save.exec();
    });
}

} // namespace hashmark
