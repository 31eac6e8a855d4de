#include "ui/compare/compare_page.h"

#include "ui/charts/prospect_plots.h"
#include "ui/export/report_button.h"
#include "ui/reports/comparison_report.h"
#include "ui/shell/search_box.h"

#include <QToolButton>

namespace hashmark {

ComparePage::ComparePage(Workspace& workspace, Navigator& navigator)
    : DeskView(workspace, navigator),
      m_stat(makeComboBox("Statistic",
                          [this] {
                              m_chosenStat = static_cast<Stat>(m_stat->currentData().toInt());
                              refresh();
                          })),
      m_alignment(new Segmented({"By age", "By season"}, [this] { refresh(); })) {
    auto* search = new SearchBox(workspace, [this](const Place& place) { add(place); }, SearchBox::Scope::People);
    search->setAccessibleName("Add to the comparison");
    search->setPlaceholderText("Add a player or prospect");
    m_report = new ReportButton([this] {
        return comparisonReport(*desk().notebook(), m_contenders, static_cast<Stat>(m_stat->currentData().toInt()),
                                m_alignment->current() == 0);
    });
    m_report->setEnabled(false);
    connect(&workspace, &Workspace::dataChanged, this, [this] { m_report->setEnabled(false); });
    QBoxLayout* tiles = row({}, 12);
    for (std::size_t index = 0; index < mostContenders; ++index) {
        tiles->addWidget(m_tiles.emplace_back(makeTile(index)).frame, 1);
    }
    m_body = grouped(
        column({row({{framed(column({row({m_stat, m_alignment, Stretch()}), {m_careers, 1}, m_careersNote}, 8)), 2},
                     {framed(column({makeLabel("heading", "Size and drills"),
                                     makeParagraph("caption", "Percentiles at his position, where measured."),
                                     {m_profiles, 1}},
                                    4)),
                      1}},
                    12),
                framed(column(
                    {makeLabel("heading", "Differences"),
                     makeParagraph(
                         "caption",
                         "A figure is marked only if it stands further from all the others than noise would put it."),
                     m_table},
                    4))},
               12));
    QFrame* header = framed(row({makeLabel("title", "Compare"), Stretch(), search, m_report}), "", {28, 8, 38, 0});
    setContent(scrollingPage(column({m_lead, tiles, m_body, Stretch()}, 12)), header);
    connect(&workspace, &Workspace::forecastsChanged, this, &DeskView::refresh);
}

ComparePage::Tile ComparePage::makeTile(std::size_t index) {
    auto* remove = new QToolButton;
    setThemedIcon(remove, "close");
    remove->setAccessibleName("Remove");
    connect(remove, &QToolButton::clicked, this, [this, index] {
        desk().stopComparing(std::string(desk().compared().at(index)));
        refresh();
    });
    const auto openCard = [this, index] {
        const Contender& who = m_contenders.at(index);
        navigator().go(who.isProspect ? Place(ProspectPlace{who.id}) : Place(CardPlace{who.id}));
    };
    Tile tile{nullptr, makeButton({}, "link", openCard), makeLabel("caption")};
    tile.role->setIndent(5);
    tile.name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    tile.frame = framed(column({row({{tile.name, 1}, remove}, 0), tile.role}, 0), "panel", {10, 6, 6, 10});
    tile.frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return tile;
}

void ComparePage::add(const Place& place) {
    const auto* card = std::get_if<CardPlace>(&place);
    desk().compare({card != nullptr ? card->player : std::get<ProspectPlace>(place).id});
    refresh();
}

void ComparePage::listStats(const std::vector<Group>& groups) {
    m_stat->clear();
    for (const Stat stat : comparableStats(groups)) {
        m_stat->addItem(capitalised(qt(info(stat).noun)), static_cast<int>(stat));
    }
    m_stat->setCurrentIndex(m_chosenStat ? std::max(m_stat->findData(static_cast<int>(*m_chosenStat)), 0) : 0);
}

std::optional<std::vector<Contender>> ComparePage::gather(const Notebook& notebook) {
    const Dataset& data = *notebook.data().data;
    std::vector<Group> groups;
    for (const std::string& id : std::vector(desk().compared())) {
        if (const Player* player = data.league.findPlayer(id)) {
            groups.push_back(player->seasons.back().position.group);
        } else if (const Prospect* prospect = notebook.find(id)) {
            groups.push_back(prospect->group);
        } else {
            desk().stopComparing(id);
        }
    }
    listStats(groups);
    const auto stat = static_cast<Stat>(m_stat->currentData().toInt());
    const int through = data.league.lastFinishedSeason().value_or(0);
    std::vector<Contender> contenders;
    for (const std::string& id : desk().compared()) {
        if (const Player* player = data.league.findPlayer(id)) {
            contenders.push_back(playerContender(
                notebook.data(), {data, *player, through, findForecast(workspace().forecasts(through), id)}, stat));
        } else if (const auto board = desk().board(notebook.find(id)->draftClass)) {
            contenders.push_back(
                prospectContender({*board, notebook.measured(*notebook.find(id)), desk().stage()}, stat));
        }
    }
    return contenders.size() == groups.size() ? std::optional(std::move(contenders)) : std::nullopt;
}

bool ComparePage::draw(const Notebook& notebook) {
    std::optional<std::vector<Contender>> contenders = gather(notebook);
    m_report->setEnabled(contenders && contenders->size() > 1);
    if (!contenders) {
        return false;
    }
    m_contenders = std::move(*contenders);
    for (std::size_t index = 0; index < m_tiles.size(); ++index) {
        const Tile& tile = m_tiles[index];
        tile.frame->setVisible(index < m_contenders.size());
        if (index < m_contenders.size()) {
            tile.name->setText(plainMenuText(qt(m_contenders[index].name)));
            tile.name->setStyleSheet("font-size: 16px; font-weight: 600; text-align: left; color: " +
                                     contenderColour(index).name());
            tile.role->setText(qt(m_contenders[index].role));
        }
    }
    const bool isEnough = m_contenders.size() > 1;
    m_lead->setText(
        "Add two to four players or prospects: by name here, or with Side by side on a card or on the board.");
    m_lead->setVisible(!isEnough);
    m_body->setVisible(isEnough);
    if (isEnough) {
        const bool byAge = m_alignment->current() == 0;
        m_careers->setPlot(careersPlot(m_contenders, byAge));
        m_careersNote->setText(qt(describeCareers(notebook.data(), m_contenders, byAge)));
        m_careers->setAccessibleDescription(m_stat->currentText());
        m_profiles->setPlot(profilesPlot(m_contenders));
        auto [figures, marks] = comparisonTables(m_contenders);
        m_table->setTable(std::move(figures), std::move(marks));
    }
    return true;
}

} // namespace hashmark
