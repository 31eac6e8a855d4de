#include "ui/prospects/conferences_tab.h"

#include "ui/charts/prospect_plots.h"

namespace hashmark {

ConferencesTab::ConferencesTab(Workspace& workspace, Navigator& navigator) : DeskView(workspace, navigator) {
    m_unsure->fitRowsUpTo(8);
    QScrollArea* page = scrollingPage(
        column({m_lead, m_note, framed(row({{m_chart, 1}, {m_table, 1}}, 18)),
                framed(column({makeLabel("heading", "Unsure links"),
                               makeParagraph("caption", "These could not be tied to one college career by id, or by "
                                                        "name, school and year. They stay unlinked."),
                               m_unsure},
                              4)),
                Stretch()}));
    page->widget()->layout()->setContentsMargins(0, 0, 8, 0);
    setContent(page);
}

bool ConferencesTab::draw(const Notebook& notebook) {
    const ProspectData& data = notebook.data();
    m_lead->setText(qt(describeConferences(data)));
    m_note->setText(qt(describeTranslation(data)));
    m_chart->setPlot(conferencePlot(data.translation.conferences()));
    m_table->setTable(conferenceTable(data));
    m_table->parentWidget()->setVisible(m_table->table().rows() > 0);
    m_unsure->setTable(unsureLinksTable(data));
    m_unsure->parentWidget()->setVisible(m_unsure->table().rows() > 0);
    return true;
}

} // namespace hashmark
