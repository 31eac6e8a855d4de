#pragma once

#include "ui/charts/turnover_plots.h"
#include "ui/shell/navigator.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"

namespace hashmark {

/// What every tab of the Turnovers page works with.
struct TurnoverContext {
    Workspace& workspace;
    Navigator& navigator;
    OpenPlays openPlays;

    /// Valid whenever a tab is asked to show something.
    [[nodiscard]] const TurnoverData& data() const { return *workspace.turnovers(); }
};

/// What the page's own controls have chosen.
struct TurnoverChoice {
    TeamNumber team = 0;
    Span span;
    /// A game's id, or empty.
    std::string game;
};

class TurnoverTab : public QWidget {
public:
    explicit TurnoverTab(TurnoverContext context) : m_context(std::move(context)) {}

    /// Other plays were loaded: whatever was chosen among the old ones is void.
    void forget() { m_choice.reset(); }
    void present(const TurnoverChoice& choice);

protected:
    /// Fills the tab's own controls, on the first showing and whenever the team changes.
    virtual void reset() {}
    virtual void refresh() = 0;

    [[nodiscard]] const TurnoverContext& context() const { return m_context; }
    [[nodiscard]] const TurnoverData& plays() const { return m_context.data(); }
    [[nodiscard]] const TurnoverChoice& choice() const { return *m_choice; }
    [[nodiscard]] QColor accentOf(TeamNumber team) const;

private:
    TurnoverContext m_context;
    std::optional<TurnoverChoice> m_choice;
};

/// Lists the teams by name. An item's data is its `TeamNumber`.
void listTeams(QComboBox* box, const TurnoverData& data);
void listPeople(QComboBox* box, const TurnoverData& data, std::span<const PersonNumber> people);

} // namespace hashmark
