#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QObject>

namespace hashmark {

struct Colours {
    QColor page, panel, ink, muted;
    /// Faint rules, and the outlines of controls.
    QColor line, edge;
    QColor hover, selected, accent, onAccent;
    /// Backgrounds for a notice and for an error.
    QColor notice, trouble;
    /// A pair that the colour-blind can tell apart.
    QColor good, bad;
};

/// The application's look. Whatever paints itself reads `colours()`, and repaints on `changed`.
class Theme : public QObject {
    Q_OBJECT

public:
    static Theme& instance();

    /// Applies the theme last chosen, or else the one that matches the desktop.
    void restore();
    void apply(bool dark);
    /// Switches between light and dark, and remembers it.
    void toggle();
    [[nodiscard]] bool isDark() const { return m_dark; }

signals:
    void changed();

private:
    bool m_dark = false;
};

const Colours& colours();

/// While one exists, `colours()` are those for white paper, whatever the theme. Its neutrals are pure greys.
class OnPaper {
public:
    OnPaper();
    ~OnPaper();
    OnPaper(const OnPaper&) = delete;
    OnPaper& operator=(const OnPaper&) = delete;
};

/// While one exists, the application has no style sheet. Under it, a new widget is styled again for every ancestor that
/// it gains.
class Unstyled {
public:
    Unstyled();
    ~Unstyled();
    Unstyled(const Unstyled&) = delete;
    Unstyled& operator=(const Unstyled&) = delete;

private:
    QString m_sheet;
};

/// A team's colour, made lighter or darker until it stands out on the theme's panels.
QColor teamAccent(std::uint32_t rgb);

QColor withAlpha(QColor colour, double alpha);

/// The application's font at a size in pixels.
QFont uiFont(int pixels, QFont::Weight weight = QFont::Normal);

/// One of resources/icons, in the theme's colours.
QIcon themedIcon(const QString& name);

} // namespace hashmark
