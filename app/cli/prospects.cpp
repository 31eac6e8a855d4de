#include "command.h"

#include "usecases/model_shelf.h"
#include "usecases/prospects/board_table.h"
#include "usecases/prospects/sheet_import.h"

namespace hashmark::cli {
namespace {

struct ProspectOptions {
    explicit ProspectOptions(Command& command)
        : classes(command.seasons("The years of the drafts; by default the latest", "--classes")),
          through(
              command.season("--through", "The last NFL season to learn from; by default the one before each draft")),
          preDraft(command.flag("--pre-draft", "Use nothing of the draft")),
          preCombine(command.flag("--pre-combine", "Use nothing of the combine either")), group(command),
          show(command.text("--show", "Another table in place of the board",
                            {"accuracy", "conferences", "unsure-links"})),
          sheet(command.text("--sheet", "Preview your own sheet of prospects against the class")),
          apply(command.flag("--apply", "Keep what the sheet says")) {}

    Command::Value<std::optional<SeasonSpan>> classes;
    Command::Value<std::optional<int>> through;
    Command::Value<bool> preDraft;
    Command::Value<bool> preCombine;
    GroupOption group;
    Command::Value<std::optional<std::string>> show;
    Command::Value<std::optional<std::string>> sheet;
    Command::Value<bool> apply;
};

void importSheet(const Session& session, const ProspectOptions& options,
                 const std::shared_ptr<const Notebook>& notebook, int year) {
    const SheetImport sheet(**options.sheet, notebook, year, session.task);
    session.print(sheet.preview());
    if (*options.apply) {
        ScoutWork work = notebook->work();
        sheet.applyTo(work);
        Database database(session.database());
        saveScoutWork(database, notebook->work(), work);
    }
    tell(sheet.summary() + (*options.apply ? "" : " Nothing was changed: add --apply."));
}

void printBoards(const Session& session, const ProspectOptions& options,
                 const std::shared_ptr<const ProspectData>& data, const Notebook& notebook, SeasonSpan span) {
    BoardFilter filter{*options.preDraft ? Stage::Combine : Stage::Draft};
    filter.stage = *options.preCombine ? Stage::College : filter.stage;
    if (const std::vector<Group> groups = options.group.groups(); groups.size() == 1) {
        filter.group = groups.front();
    }
    Table table = emptyBoardTable();
    std::shared_ptr<const Hindsight> hindsight;
    // Accuracy is that of one model, the last class's.
    for (int year = *options.show ? span.last : span.first; year <= span.last; ++year) {
        const int through = options.through->value_or(lastSeasonBefore(*data, year));
        if (!hindsight || !hindsight->hasModel() || hindsight->model().through != through) {
            hindsight =
                std::make_shared<const Hindsight>(data, through, session.seed.value_or(defaultSeed), session.task);
        }
        const DraftBoard board(data, year, hindsight);
        const Stage stage = board.stageBy(filter.stage);
        if (*options.show) {
            table = accuracyTable(board, stage, filter.group);
        } else {
            addBoard(table, board, notebook, filter);
        }
        if (year == span.last || !hindsight->hasModel()) {
            tell("Class of " + std::to_string(year) + ". " + describeBoard(board, stage) + "\n" +
                 describeAccuracy(board, stage, filter.group));
        }
    }
    session.print(table);
}

void runProspects(const Session& session, const ProspectOptions& options) {
    if (*options.apply && !*options.sheet) {
        throw UsageError("--apply needs --sheet");
    }
    if (*options.sheet && *options.classes && (*options.classes)->first != (*options.classes)->last) {
        throw UsageError("--sheet is for one class: give --classes a single year");
    }
    if (*options.sheet && *options.show) {
        throw UsageError("--show does not go with --sheet");
    }
    const bool choosesBoard =
        *options.through || *options.preDraft || *options.preCombine || options.group.groups().size() == 1;
    if (choosesBoard && (*options.sheet || options.show->value_or("accuracy") != "accuracy")) {
        tell("--through, --pre-draft, --pre-combine and --group have no effect on this table.");
    }
    const auto data = std::make_shared<const ProspectData>(session.load(), session.task);
    const int latest = data->campus.college.lastSeason() + 1;
    const SeasonSpan span = options.classes->value_or(SeasonSpan{latest, latest});
    if (*options.through >= span.first) {
        throw UsageError("--classes must start after --through: a model is not tested on what it learned from");
    }
    data->requireClass(span.first);
    data->requireClass(span.last);
    if (*options.through) {
        requireTrainable(*data->data, **options.through);
    }
    const auto notebook = std::make_shared<const Notebook>(loadScoutWork(*data->data), data);
    if (*options.sheet) {
        importSheet(session, options, notebook, span.last);
    } else if (*options.show == "conferences") {
        tell(describeTranslation(*data));
        session.print(conferenceTable(*data));
    } else if (*options.show == "unsure-links") {
        session.print(unsureLinksTable(*data));
    } else {
        printBoards(session, options, data, *notebook, span);
    }
}

} // namespace

void defineProspects(Command command) {
    command.onRun([options = ProspectOptions(command)](const Session& session) { runProspects(session, options); });
}

} // namespace hashmark::cli
