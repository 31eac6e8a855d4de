#include "ui/shell/search_box.h"

#include "ui/shell/scout_desk.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QAbstractItemView>
#include <QAction>
#include <QPainter>
#include <QStyledItemDelegate>

namespace hashmark {
namespace {

constexpr std::size_t maxTeams = 3, maxProspects = 3;
constexpr std::size_t maxSuggestions = 10;

/// Draws a name, and in grey on the right what follows the last tab.
class SuggestionPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->fillRect(option.rect,
                          option.state.testFlag(QStyle::State_Selected) ? colours().selected : colours().panel);
        const QString text = index.data().toString();
        const QRect box = option.rect.adjusted(10, 0, -10, 0);
        QRect detail;
        painter->setFont(uiFont(12));
        painter->setPen(colours().muted);
        painter->drawText(box, Qt::AlignRight | Qt::AlignVCenter, text.section(u'\t', -1), &detail);
        painter->setFont(uiFont(13, QFont::Medium));
        painter->setPen(colours().ink);
        painter->drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(text.section(u'\t', 0, -2), Qt::ElideRight,
                                                            box.width() - detail.width() - 10));
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {200, 32}; }
};

} // namespace

SearchBox::SearchBox(Workspace& workspace, std::function<void(const Place&)> open, Scope scope)
    : m_workspace(workspace), m_open(std::move(open)) {
    setAccessibleName("Search");
    setPlaceholderText("Find a player, prospect or team  (" +
                       QKeySequence("Ctrl+K").toString(QKeySequence::NativeText) + ")");
    setMaxLength(100);
    setFixedWidth(400);
    QAction* icon = addAction(themedIcon("search"), LeadingPosition);
    connect(&Theme::instance(), &Theme::changed, icon, [icon] { icon->setIcon(themedIcon("search")); });

    m_completer.setModel(&m_suggestions);
    m_completer.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer.setMaxVisibleItems(maxSuggestions);
    m_completer.setWidget(this);
    m_completer.popup()->setItemDelegate(new SuggestionPainter(this));
    m_completer.popup()->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QLineEdit::textEdited, this, &SearchBox::suggest);
    connect(this, &QLineEdit::returnPressed, this,
            [this] { choose(std::max(m_completer.popup()->currentIndex().row(), 0)); });
    connect(&m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) { choose(index.row()); });
    connect(&workspace, &Workspace::dataChanged, this, [this, scope] {
        m_teams = scope == Scope::Everything ? m_workspace.data()->teams() : m_teams;
        suggestAgain();
    });
    connect(&workspace.desk(), &ScoutDesk::changed, this, &SearchBox::suggestAgain);
}

void SearchBox::suggestAgain() {
    if (hasFocus()) {
        suggest();
    }
}

void SearchBox::suggest() {
    const std::string query = foldName(text().toStdString());
    m_places.clear();
    if (query.empty() || !m_workspace.data()) {
        m_completer.popup()->hide();
        return;
    }
    QStringList lines;
    for (const auto& [code, name] : m_teams) {
        const bool named = query.size() > 2 && (" " + foldName(name)).contains(" " + query);
        if ((named || foldName(code) == query) && m_places.size() < maxTeams) {
            m_places.emplace_back(PlayersPlace{code});
            lines << qt(name) + "\tPlayers";
            if (m_workspace.data()->hasPlays()) {
                m_places.emplace_back(TurnoversPlace{TurnoversPlace::Team, code});
                lines << qt(name) + "\tTurnovers";
            }
        }
    }
    suggestPeople(query, lines);
    m_suggestions.setStringList(lines.isEmpty() ? QStringList{"Nobody of that name is loaded\t"} : lines);
    m_completer.complete();
    m_completer.popup()->setCurrentIndex(m_completer.completionModel()->index(m_places.empty() ? -1 : 0, 0));
}

/// Near spellings of players' names are offered only if no prospect has the name itself.
void SearchBox::suggestPeople(const std::string& query, QStringList& lines) {
    const Dataset& data = *m_workspace.data();
    const auto notebook = data.hasCollege() ? m_workspace.desk().notebook() : nullptr;
    const std::size_t room = maxSuggestions - m_places.size();
    const std::vector<const Prospect*> prospects =
        notebook ? notebook->data().search(query, room) : std::vector<const Prospect*>();
    const bool isProspectsOnly = !prospects.empty() && data.index.matching(query).empty();
    for (const Player* player :
         data.index.search(query, isProspectsOnly ? 0 : room - std::min(prospects.size(), maxProspects))) {
        m_places.emplace_back(CardPlace{player->id()});
        lines << qt(player->bio.name + "\t" + careerSummary(*player));
    }
    for (const Prospect* prospect :
         std::span(prospects).first(std::min(prospects.size(), maxSuggestions - m_places.size()))) {
        m_places.emplace_back(ProspectPlace{std::string(prospect->id)});
        lines << qt(prospect->name) + "\t" + qt(prospectSummary(*prospect));
    }
}

void SearchBox::choose(int row) {
    if (row < 0 || row >= std::ssize(m_places)) {
        return;
    }
    const Place place = std::exchange(m_places, {})[static_cast<std::size_t>(row)];
    m_completer.popup()->hide();
    clear();
    clearFocus();
    m_open(place);
}

} // namespace hashmark
