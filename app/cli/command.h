#pragma once

#include "usecases/importing.h"
#include "usecases/projecting.h"
#include "usecases/table_output.h"

namespace CLI {
class App;
}

namespace hashmark::cli {

/// Wrong usage, which exits with 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct SeasonSpan {
    int first = 0;
    int last = 0;
};

/// The options that every command takes, and where its results and messages go.
struct Session {
    std::optional<std::filesystem::path> databaseOption;
    std::optional<std::uint32_t> seed;
    TableFormat format = TableFormat::Aligned;
    Task task;

    [[nodiscard]] std::filesystem::path database() const { return databaseOption.value_or(defaultDatabasePath()); }
    /// Throws `UsageError` if the file that `option` would write is the database.
    void requireOtherFile(const std::string& option, const std::filesystem::path& file) const;
    /// Reads the database, and says so if it is fictional.
    [[nodiscard]] std::shared_ptr<const Dataset> load() const;
    void print(const Table& table) const;
};

/// A line on standard error, in place of any progress line.
void tell(const std::string& message);
/// Draws progress on standard error, if that is a terminal.
void showProgress(double fraction, std::string_view step);

/// Declares one command's arguments. It keeps CLI11, which is slow to compile, to one file.
///
/// Each declaration returns where the value will be once the command runs.
class Command {
public:
    template <class T>
    using Value = std::shared_ptr<const T>;

    Command(CLI::App& parent, const std::string& name, const std::string& help, Session& session);

    Command subcommand(const std::string& name, const std::string& help);

    /// A `name` without leading dashes is positional.
    Value<std::optional<std::string>> text(const std::string& name, const std::string& help,
                                           const std::vector<std::string>& choices = {});
    Value<std::optional<int>> whole(const std::string& name, const std::string& help, int min, int max);
    Value<std::optional<double>> real(const std::string& name, const std::string& help);
    Value<std::optional<int>> season(const std::string& name, const std::string& help);
    Value<std::optional<SeasonSpan>> seasons(const std::string& help, const std::string& name = "--seasons");
    Value<std::vector<std::string>> words(const std::string& name, const std::string& help);
    Value<bool> flag(const std::string& name, const std::string& help);
    void require(const std::string& name);

    void onRun(std::function<void(const Session&)> run);

private:
    CLI::App& m_app;
    Session& m_session;
};

/// A flag for each hyperparameter of a model.
template <class Settings>
class SettingFlags {
public:
    explicit SettingFlags(Command& command) {
        for (const HyperparameterInfo& about : Settings::parameters()) {
            const std::string scope = about.onlyIn.empty() ? "" : " (preset " + std::string(about.onlyIn) + ")";
            m_values.push_back(
                command.real("--" + std::string(about.key), std::string(about.help) + scope + ": " + about.allowed()));
        }
    }

    [[nodiscard]] bool isAnyGiven() const {
        return std::ranges::any_of(m_values, [](const auto& value) { return value->has_value(); });
    }

    void applyTo(Settings& settings) const {
        try {
            for (std::size_t i = 0; i < m_values.size(); ++i) {
                if (const std::optional<double> value = *m_values[i]) {
                    Settings::parameters()[i].set(settings, *value);
                }
            }
        } catch (const std::invalid_argument& error) {
            throw UsageError(std::string("--") + error.what());
        }
    }

private:
    std::vector<Command::Value<std::optional<double>>> m_values;
};

/// The options that choose a projection model, beside the season that it learns through.
class ModelOptions {
public:
    explicit ModelOptions(Command& command, bool offersRosters = false);

    /// Starts from the active model's settings, or from the defaults if a preset is named.
    [[nodiscard]] ModelChoice choose(const Session& session, const Dataset& data, std::optional<int> through) const;
    /// Says that those which were given do nothing for a prospect.
    void passOverForProspect() const;

private:
    Command::Value<std::optional<std::string>> m_preset;
    Command::Value<bool> m_noRosters;
    SettingFlags<ProjectionSettings> m_flags;
};

/// `--group`.
class GroupOption {
public:
    explicit GroupOption(Command& command);
    [[nodiscard]] std::vector<Group> groups() const;

private:
    Command::Value<std::optional<std::string>> m_code;
};

/// The season before the first projected one, if that is given.
std::optional<int> seasonBefore(std::optional<int> season);

/// `seasons`, if they all come after `through`.
SeasonSpan seasonsAfter(SeasonSpan seasons, int through);

/// Tells of each file as `work` settles it, prints the table of them, and fails if any was refused.
void reportFiles(const Session& session, const std::function<void(const ReportFile&)>& work);

// One file each.
void defineImport(Command command);
void defineDownload(Command command);
void defineValue(Command command);
void defineRemove(Command command);
void defineDemo(Command command);
void defineStatus(Command command);
void definePlayer(Command command);
void defineTrain(Command command);
void defineProject(Command command);
void defineComps(Command command);
void defineReport(Command command);
void defineExplain(Command command);
void defineFantasy(Command command);
void defineTune(Command command);
void defineBacktest(Command command);
void defineProspects(Command command);
void defineTurnover(Command command);

} // namespace hashmark::cli
