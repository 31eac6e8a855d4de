#pragma once

#include "store/database.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hashmark {

/// Everything that a trained model depends on. A stored one is used only for exactly the same key.
struct RunKey {
    std::string kind;
    std::string settings;
    std::uint32_t seed = 0;
    int lastSeason = 0;
    /// A fingerprint of the data that it was trained on.
    std::uint64_t inputs = 0;
    /// A fingerprint of the code that trained it.
    std::string algorithm;
};

struct Run {
    RunKey key;
    std::string trainedAt;
    bool active = false;
    std::vector<std::string> parts;
};

/// Stores a part of a run, and drops any run that differs only in being of other data or code.
void saveRunPart(Database& database, const RunKey& key, const std::string& name, std::string_view content,
                 const Task& task = {});

/// Nothing if the part was never stored, or does not match its checksum.
std::optional<std::string> loadRunPart(Database& database, const RunKey& key, const std::string& name);

/// The stored part, or else what `make` gives, which is then stored.
std::string keptRunPart(const std::filesystem::path& file, const RunKey& key, const std::string& name,
                        const std::function<std::string()>& make, const Task& task);

bool hasRunPart(Database& database, const RunKey& key, const std::string& name);

/// Makes a stored run the one of its kind whose settings are used by default.
void activateRun(Database& database, const RunKey& key);

std::vector<Run> listRuns(Database& database);

} // namespace hashmark
