#pragma once

#include "store/database.h"

#include <map>
#include <string>

namespace hashmark {

using UserSettings = std::map<std::string, std::string>;

UserSettings loadUserSettings(Database& database);
void saveUserSetting(Database& database, const std::string& name, const std::string& value);

} // namespace hashmark
