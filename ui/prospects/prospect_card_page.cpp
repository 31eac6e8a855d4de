#include "ui/prospects/prospect_card_page.h"

#include "ui/prospects/scout_dialogs.h"

#include <QScrollBar>

namespace hashmark {

ProspectCardPage::ProspectCardPage(Workspace& workspace, Navigator& navigator)
    : DeskView(workspace, navigator), m_stage(makeStageBox()),
      m_nflCard(makeButton("His NFL card", "link", [this] { this->navigator().go(CardPlace{m_playerId}); })),
      m_delete(makeButton("Delete this prospect", "link",
                          [this] { confirmDeletion(this->workspace(), {m_id, m_name->text().toStdString()}, this); })),
      m_measurements(new MeasurementsPanel([this] { refresh(); },
                                           [this](const Measurements& measured) { keepMeasurements(measured); })),
      m_notes(new NotesPanel(desk())) {
    m_comparables->setLink("name", [this](std::size_t row) {
        this->navigator().go(ProspectPlace{m_comparables->cell(row, "player_id")});
    });
    const auto section = [](const QString& heading, QLabel* caption, TableView* table) {
        return framed(column({makeLabel("heading", heading), caption, table}, 4));
    };
    m_scroll = scrollingPage(column(
        {makeHeader(), column({m_outlook, m_happened, m_unknown}, 4), m_figures,
         row({{m_measurements, 3}, {m_notes, 2}}, 12),
         section("Comparables",
                 makeParagraph("caption",
                               "Past prospects as they stood before their own draft, whether or not they made it."),
                 m_comparables),
         section("College", m_translation, m_college),
         section("Projected lines",
                 makeParagraph("caption",
                               "The average if he plays that season, over the range that holds eight seasons in ten."),
                 m_projection),
         Stretch()},
        12));
    setContent(m_scroll);
}

QLayout* ProspectCardPage::makeHeader() {
    QPushButton* compare = makeButton("Side by side", "", [this] {
        desk().compare({m_id});
        navigator().go(ComparePlace());
    });
    QPushButton* watch =
        makeWatchButton(workspace(), [this] { return std::vector<Anchor>{{m_id, m_name->text().toStdString()}}; });
    return column({row({{m_name, 1}, m_nflCard, m_delete, watch, compare, m_stage}, 8), m_role}, 2);
}

void ProspectCardPage::showPlace(const ProspectPlace& place) {
    // A grade that is half typed belongs to the last one shown.
    setFocus();
    if (std::exchange(m_id, place.id) != place.id) {
        m_scroll->verticalScrollBar()->setValue(0);
    }
    refresh();
}

bool ProspectCardPage::draw(const Notebook& notebook) {
    const Prospect* found = notebook.find(m_id);
    if (found == nullptr) {
        // He was deleted, or went with the data.
        navigator().forget([this](const Place& place) { return place == Place(ProspectPlace{m_id}); });
        QMetaObject::invokeMethod(this, [this] { navigator().go(navigator().current()); }, Qt::QueuedConnection);
        return false;
    }
    const std::shared_ptr<const DraftBoard> board = desk().board(found->draftClass);
    if (!board) {
        return false;
    }
    Prospect prospect = notebook.measured(*found);
    if (std::exchange(m_measuredId, m_id) != m_id) {
        m_measurements->reset(prospect.own);
    } else {
        m_measurements->follow(prospect.own);
    }
    prospect.own = m_measurements->typed();
    ProspectCard card = makeProspectCard({*board, prospect, desk().stage()});
    m_playerId = hasPlayed(prospect) ? prospect.person->id() : "";
    m_nflCard->setVisible(!m_playerId.empty());
    m_delete->setVisible(schemeOf(prospect.id) == IdScheme::User);
    m_name->setText(qt(prospect.name));
    m_translation->setText(qt(describeTranslation(notebook.data())));
    offerStages(*m_stage, *board);
    m_measurements->showProfile(card.profile, qt(info(prospect.group).plural));
    m_notes->showProspect(notebook, prospect);
    showCard(std::move(card));
    return true;
}

void ProspectCardPage::showCard(ProspectCard card) {
    m_role->setText(qt(card.role));
    m_outlook->setText(qt(card.outlook));
    m_happened->setText(qt(card.happened));
    m_happened->setVisible(!card.happened.empty());
    m_unknown->setText(qt(card.unknown));
    m_figures->setFigures(card.figures);
    m_college->setTable(std::move(card.college), std::move(card.translated));
    m_projection->setTable(std::move(card.projection), std::move(card.ranges));
    m_comparables->setTable(std::move(card.comparables));
    for (const TableView* table : {m_college, m_projection, m_comparables}) {
        table->parentWidget()->setVisible(table->table().rows() > 0);
    }
}

void ProspectCardPage::keepMeasurements(const Measurements& measured) {
    desk().edit([id = m_id, measured](const Notebook& notebook, ScoutWork& work) {
        if (const Prospect* prospect = notebook.find(id)) {
            notebook.noteIn(work, *prospect).measured = measured;
        }
    });
}

} // namespace hashmark
