#include "ui/prospects/scout_dialogs.h"

#include "football/schools.h"
#include "ui/shell/scout_desk.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"
#include "usecases/prospects/sheet_import.h"

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>

#include <set>

namespace hashmark {
namespace {

constexpr const char* firstWatchList = "My list";

QLineEdit* makeNameEdit(const QString& accessibleName, const QString& text = {}) {
    auto* edit = new QLineEdit(text);
    edit->setAccessibleName(accessibleName);
    edit->setMaxLength(80);
    return edit;
}

QLayout* captioned(QWidget* field) {
    return column({makeLabel("caption", field->accessibleName()), {field, 1}}, 3);
}

/// `verb` can be pressed only while `required`, if there is one, holds something.
void openForm(QWidget* parent, const QString& title, QLayout* fields, const QString& verb, QLineEdit* required,
              std::function<void()> onAccept) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(440);
    QPushButton* accept = makeButton(verb, "primary", [dialog] { dialog->accept(); });
    dialog->setLayout(
        column({{fields, 1}, row({Stretch(), makeButton("Cancel", "", [dialog] { dialog->reject(); }), accept})}, 14));
    dialog->layout()->setContentsMargins(22, 18, 22, 18);
    accept->setDefault(true);
    if (required != nullptr) {
        const auto check = [=] { accept->setEnabled(!required->text().trimmed().isEmpty()); };
        check();
        QObject::connect(required, &QLineEdit::textChanged, accept, check);
    }
    QObject::connect(dialog, &QDialog::accepted, dialog, std::move(onAccept));
    dialog->open();
}

std::string typed(const QLineEdit* edit) {
    return edit->text().simplified().toStdString();
}

void setWatched(ScoutDesk& desk, const std::string& name, const std::vector<Anchor>& anchors, bool isWatched) {
    desk.edit([=](const Notebook& notebook, ScoutWork& work) {
        for (const Anchor& anchor : anchors) {
            isWatched ? notebook.enlist(work, listKey(ListKind::Watch, name), anchor)
                      : notebook.strike(work, listKey(ListKind::Watch, name), anchor);
        }
    });
}

void fillWatchMenu(QMenu& menu, ScoutDesk& desk, const std::vector<Anchor>& anchors) {
    menu.clear();
    const std::shared_ptr<const Notebook> notebook = desk.notebook();
    if (!notebook) {
        menu.addAction("Reading your lists\u2026")->setEnabled(false);
        return;
    }
    std::vector<std::string> names = notebook->listNames(ListKind::Watch);
    if (names.empty()) {
        names.emplace_back(firstWatchList);
    }
    for (const std::string& name : names) {
        const bool isOn = std::ranges::all_of(
            anchors, [&](const Anchor& anchor) { return notebook->isListed(listKey(ListKind::Watch, name), anchor); });
        QAction* action =
            menu.addAction(plainMenuText(qt(name)), &menu, [=, &desk] { setWatched(desk, name, anchors, !isOn); });
        action->setCheckable(true);
        action->setChecked(isOn);
    }
    menu.addAction("New list\u2026", &menu, [&menu, &desk, anchors] {
        QLineEdit* name = makeNameEdit("Name of the list");
        openForm(menu.parentWidget(), "New watch list", captioned(name), "Create", name,
                 [=, &desk] { setWatched(desk, typed(name), anchors, true); });
    });
}

} // namespace

QPushButton* makeWatchButton(Workspace& workspace, std::function<std::vector<Anchor>()> who) {
    QPushButton* button = makeButton("Watch", "", [] {});
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const auto fill = [menu, &workspace, who = std::move(who)] { fillWatchMenu(*menu, workspace.desk(), who()); };
    QObject::connect(menu, &QMenu::aboutToShow, menu, fill);
    QObject::connect(&workspace.desk(), &ScoutDesk::changed, menu, [menu, fill] {
        if (menu->isVisible()) {
            fill();
        }
    });
    return button;
}

void askForProspect(Workspace& workspace, int draftClass, QWidget* parent) {
    QLineEdit* name = makeNameEdit("Name");
    QLineEdit* school = makeNameEdit("School");
    QComboBox* position = makeComboBox("Position", [] {});
    for (const Group group : projectedGroups) {
        position->addItem(qt(info(group).code));
    }
    QLayout* fields = column(
        {captioned(name), row({{captioned(school), 1}, captioned(position)}),
         makeParagraph(
             "caption",
             "Enter his measurements on his card. With no college data, they are all that the model knows of him.")});
    openForm(
        parent, QString("Add a prospect to the class of %1").arg(draftClass), fields, "Add", name, [=, &workspace] {
            workspace.desk().edit(
                [who = typed(name), from = typed(school), label = position->currentText().toStdString(),
                 draftClass](const Notebook&, ScoutWork& work) { addProspect(work, who, label, from, draftClass); });
        });
}

void confirmDeletion(Workspace& workspace, const Anchor& who, QWidget* parent) {
    openForm(parent, "Delete a prospect",
             column({makeParagraph("", "Delete " + qt(who.name) + ", with your notes and measurements of him?")}),
             "Delete", nullptr, [&workspace, who] {
                 workspace.desk().edit([who](const Notebook& notebook, ScoutWork& work) {
                     work.notes.erase(who.id);
                     std::ranges::for_each(notebook.work().lists,
                                           [&](const auto& list) { notebook.strike(work, list.first, who); });
                 });
             });
}

void askForNames(Workspace& workspace, const QString& name, QWidget* parent,
                 const std::function<void(const QString&)>& onSaved) {
    QLineEdit* list = makeNameEdit("Watch list", name.isEmpty() ? firstWatchList : name);
    auto* names = new QPlainTextEdit;
    names->setAccessibleName("Names, one on each line");
    names->setTabChangesFocus(true);
    openForm(parent, "Paste names", column({captioned(list), {captioned(names), 1}}), "Add", list, [=, &workspace] {
        workspace.desk().edit([key = listKey(ListKind::Watch, typed(list)),
                               lines = names->toPlainText().toStdString()](const Notebook& notebook, ScoutWork& work) {
            notebook.enlistNames(work, key, lines);
        });
        onSaved(qt(typed(list)));
    });
    names->setFocus();
}

void askForSchools(Workspace& workspace, const QString& name, QWidget* parent,
                   const std::function<void(const QString&)>& onSaved) {
    const Notebook& notebook = *workspace.desk().notebook();
    std::set<std::string> chosen;
    for (const Anchor& school : notebook.list(listKey(ListKind::Schools, name.toStdString()))) {
        chosen.insert(school.name);
    }
    std::set<std::string> all = chosen;
    for (const auto& [code, school] : notebook.data().campus.college.schools.rbegin()->second) {
        all.insert(school.name);
    }
    auto* schools = new QListWidget;
    schools->setAccessibleName("Schools. A set with none is deleted");
    schools->setMinimumHeight(360);
    schools->setSpacing(3);
    for (const std::string& school : all) {
        (new QListWidgetItem(qt(school), schools))
            ->setCheckState(chosen.contains(school) ? Qt::Checked : Qt::Unchecked);
    }
    QLineEdit* title = makeNameEdit("Name of the set", name);
    openForm(parent, "A set of schools", column({captioned(title), {captioned(schools), 1}}), "Save", title,
             [=, &workspace] {
                 std::vector<Anchor> ticked;
                 for (int i = 0; i < schools->count(); ++i) {
                     const std::string school = schools->item(i)->text().toStdString();
                     if (schools->item(i)->checkState() == Qt::Checked) {
                         ticked.push_back({schoolKey(school), school});
                     }
                 }
                 workspace.desk().edit([ticked, key = listKey(ListKind::Schools, typed(title))](
                                           const Notebook&, ScoutWork& work) { work.lists[key] = ticked; });
                 onSaved(qt(typed(title)));
             });
}

void previewSheet(Workspace& workspace, const std::filesystem::path& file, int draftClass, QWidget* parent) {
    const auto show = [&workspace, parent = QPointer(parent)](const std::shared_ptr<const SheetImport>& sheet) {
        if (!parent) {
            return;
        }
        auto* table = new TableView("Preview", TableView::Height::Scrolls);
        table->setTable(sheet->preview());
        table->setMinimumSize(940, 420);
        openForm(parent, "Import your sheet",
                 column({makeParagraph("", qt(sheet->summary())), {framed(column({table}), "panel", {8, 6, 4, 6}), 1}}),
                 "Import", nullptr, [&workspace, sheet] {
                     workspace.desk().edit([sheet](const Notebook&, ScoutWork& work) { sheet->applyTo(work); });
                 });
    };
    workspace.jobs().start("Reading your sheet", [=, notebook = workspace.desk().notebook()](Job& job) {
        job.deliver([show, sheet = std::make_shared<const SheetImport>(file, notebook, draftClass, job.task())] {
            show(sheet);
        });
    });
}

} // namespace hashmark
