// The only file that includes CLI11.
#include "command.h"

#include "football/text.h"
#include "numerics/parallel.h"

#include <CLI/CLI.hpp>

#include <charconv>

namespace hashmark::cli {
namespace {

constexpr int earliestSeason = 1920;
constexpr int latestSeason = 2100;

SeasonSpan parseSeasons(const std::string& text, const std::string& option) {
    const auto year = [&](std::string_view part) {
        int season = 0;
        const char* end = std::from_chars(part.data(), part.data() + part.size(), season).ptr;
        return end == part.data() + part.size() && season >= earliestSeason && season <= latestSeason ? season : 0;
    };
    const std::size_t dash = text.find('-');
    const SeasonSpan span{year(text.substr(0, dash)), year(text.substr(dash + 1))};
    if (span.first == 0 || span.last < span.first) {
        throw CLI::ValidationError(option, "'" + text + "' is not a season or a span such as 2010-2017");
    }
    return span;
}

template <class T>
std::pair<std::shared_ptr<std::optional<T>>, CLI::Option*> addOptional(CLI::App& app, const std::string& name,
                                                                       const std::string& help) {
    auto value = std::make_shared<std::optional<T>>();
    return {value, app.add_option_function<T>(name, [value](const T& given) { *value = given; }, help)};
}

void addCommonOptions(CLI::App& app, Session& session) {
    const auto setDatabase = [&](const std::string& path) {
        session.databaseOption = path.empty() ? throw CLI::ValidationError("--db", "the file name is empty") : path;
    };
    app.add_option_function<std::string>("--db", setDatabase, "The database; by default the one in your data folder")
        ->type_name("FILE");
    app.add_option_function<unsigned>("--threads", setThreadCount, "The most threads to use; by default one per core")
        ->check(CLI::Range(1, 1024));
    app.add_option_function<std::uint32_t>(
        "--seed", [&](std::uint32_t seed) { session.seed = seed; }, "The seed of every random draw");
    static const std::map<std::string, TableFormat> formats{
        {"table", TableFormat::Aligned}, {"csv", TableFormat::Csv}, {"json", TableFormat::Json}};
    app.add_option_function<std::string>(
           "--format", [&](const std::string& name) { session.format = formats.at(name); }, "How to print results")
        ->transform(CLI::IsMember(formats, CLI::ignore_case));
}

int run(int argc, char** argv) {
    Session session{.task = {{}, showProgress}};
    CLI::App app("Hashmark: American football projections and comparables", "hashmark-cli");
    app.set_version_flag("--version", HASHMARK_VERSION);
    app.require_subcommand(1)->fallthrough();
    app.footer("--db, --threads, --seed and --format go with any command.");
    addCommonOptions(app, session);

    defineImport({app, "import", "Import files, or the files in folders", session});
    defineDownload({app, "download", "Download real data from nflverse, or bring it up to date", session});
    defineRemove({app, "remove", "Take an import out again", session});
    defineDemo({app, "demo", "Make the fictional demo league", session});
    defineStatus({app, "status", "Say what is loaded and what is trained", session});
    definePlayer({app, "player", "List a player's seasons", session});
    defineTrain({app, "train", "Train the projection model, and make it the active one", session});
    defineProject({app, "project", "Project the next three seasons", session});
    defineComps({app, "comps", "List the past players that someone resembles", session});
    defineExplain({app, "explain", "Say what moves a projection away from last season", session});
    defineFantasy({app, "fantasy", "Rank players for a fantasy league", session});
    defineTune({app, "tune", "Cross-validate K and Y, or search for the trees' settings", session});
    defineBacktest({app, "backtest", "Test the projection model on later seasons than it learned from", session});
    defineValue({app, "value", "List Approximate Value as Hashmark computes it", session});
    defineProspects({app, "prospects", "List a draft class, with what to expect of each prospect", session});
    defineTurnover({app, "turnover", "Turnover risk: predict, team or study", session});
    defineReport({app, "report", "Write a one-page PDF: player, prospects or turnovers", session});
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    return 0;
}

} // namespace

Command::Command(CLI::App& parent, const std::string& name, const std::string& help, Session& session)
    : m_app(*parent.add_subcommand(name, help)), m_session(session) {
    m_app.require_subcommand(0, 0);
}

Command Command::subcommand(const std::string& name, const std::string& help) {
    m_app.require_subcommand(1);
    return {m_app, name, help, m_session};
}

Command::Value<std::optional<std::string>> Command::text(const std::string& name, const std::string& help,
                                                         const std::vector<std::string>& choices) {
    const auto [value, option] = addOptional<std::string>(m_app, name, help);
    if (!choices.empty()) {
        option->transform(CLI::IsMember(choices, CLI::ignore_case));
    }
    return value;
}

Command::Value<std::optional<int>> Command::whole(const std::string& name, const std::string& help, int min, int max) {
    const auto [value, option] = addOptional<int>(m_app, name, help);
    option->check(CLI::Range(min, max));
    return value;
}

Command::Value<std::optional<double>> Command::real(const std::string& name, const std::string& help) {
    const auto [value, option] = addOptional<double>(m_app, name, help);
    option->type_name("N");
    return value;
}

Command::Value<std::optional<int>> Command::season(const std::string& name, const std::string& help) {
    return whole(name, help, earliestSeason, latestSeason);
}

Command::Value<std::optional<SeasonSpan>> Command::seasons(const std::string& help, const std::string& name) {
    auto value = std::make_shared<std::optional<SeasonSpan>>();
    m_app
        .add_option_function<std::string>(
            name, [value, name](const std::string& text) { *value = parseSeasons(text, name); }, help)
        ->type_name("A-B");
    return value;
}

Command::Value<std::vector<std::string>> Command::words(const std::string& name, const std::string& help) {
    auto value = std::make_shared<std::vector<std::string>>();
    m_app.add_option_function<std::vector<std::string>>(name, [value](const auto& given) { *value = given; }, help);
    return value;
}

Command::Value<bool> Command::flag(const std::string& name, const std::string& help) {
    auto value = std::make_shared<bool>();
    m_app.add_flag_callback(name, [value] { *value = true; }, help);
    return value;
}

void Command::require(const std::string& name) {
    m_app.get_option(name)->required();
}

void Command::onRun(std::function<void(const Session&)> run) {
    m_app.callback([run = std::move(run), &session = m_session] { run(session); });
}

} // namespace hashmark::cli

int main(int argc, char** argv) {
    using namespace hashmark::cli;
    std::ios::sync_with_stdio(false);
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        tell(std::string("hashmark-cli: ") + error.what());
        return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
    }
}
