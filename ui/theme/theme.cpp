#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QSettings>
#include <QStyleFactory>
#include <QSvgRenderer>

namespace hashmark {
namespace {

constexpr const char* darkSetting = "darkTheme";

const Colours lightColours{0xF6F6F3, 0xFFFFFF, 0x1B1F24, 0x636B76, 0xE6E6E1, 0xC9CBC8, 0xF1F2EE,
                           0xE7ECE8, 0x17694A, 0xFFFFFF, 0xFBF0CE, 0xFADFD9, 0x1F6FB5, 0xC4571A};
const Colours darkColours{0x121518, 0x1B1F24, 0xE9EBEE, 0x9AA3AE, 0x2A3037, 0x454D57, 0x232930,
                          0x2B353A, 0x5CC79B, 0x0E1A15, 0x3E3618, 0x4A2420, 0x66AEEB, 0xF0934F};
const Colours paperColours{0xF4F4F4, 0xFFFFFF, 0x111111, 0x585858, 0xE0E0E0, 0xB4B4B4, 0xF4F4F4,
                           0xE8E8E8, 0x17694A, 0xFFFFFF, 0xE8E8E8, 0xE8E8E8, 0x1F6FB5, 0xC4571A};
int paperScopes = 0;

QByteArray resource(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString styleSheet(const Colours& c) {
    QString sheet = QString::fromUtf8(resource(":/style.qss"));
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"$page", c.page},     {"$panel", c.panel},       {"$ink", c.ink},       {"$muted", c.muted},
        {"$line", c.line},     {"$edge", c.edge},         {"$hover", c.hover},   {"$selected", c.selected},
        {"$accent", c.accent}, {"$onAccent", c.onAccent}, {"$notice", c.notice}, {"$trouble", c.trouble}};
    for (const auto& [name, colour] : names) {
        sheet.replace(QLatin1String(name), colour.name());
    }
    return sheet;
}

QPalette palette(const Colours& c) {
    QPalette palette(c.ink, c.panel, c.hover, c.edge, c.line, c.ink, c.ink, c.panel, c.page);
    palette.setColor(QPalette::Highlight, c.accent);
    palette.setColor(QPalette::HighlightedText, c.onAccent);
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::Link, c.accent);
    palette.setColor(QPalette::Disabled, QPalette::Text, c.muted);
    return palette;
}

} // namespace

Theme& Theme::instance() {
    static Theme theme;
    return theme;
}

void Theme::restore() {
    const bool desktopIsDark = QApplication::palette().window().color().lightnessF() < 0.5F;
    QApplication::setStyle(QStyleFactory::create("Fusion"));
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(13);
    QApplication::setFont(font);
    apply(QSettings().value(darkSetting, desktopIsDark).toBool());
}

void Theme::apply(bool dark) {
    m_dark = dark;
    // Replacing one sheet by another would polish each widget again for every one of its ancestors.
    qApp->setStyleSheet({});
    QApplication::setPalette(palette(colours()));
    qApp->setStyleSheet(styleSheet(colours()));
    emit changed();
}

void Theme::toggle() {
    apply(!m_dark);
    QSettings().setValue(darkSetting, m_dark);
}

OnPaper::OnPaper() {
    ++paperScopes;
}

OnPaper::~OnPaper() {
    --paperScopes;
}

Unstyled::Unstyled() : m_sheet(qApp->styleSheet()) {
    qApp->setStyleSheet({});
}

Unstyled::~Unstyled() {
    qApp->setStyleSheet(m_sheet);
}

const Colours& colours() {
    if (paperScopes > 0) {
        return paperColours;
    }
    return Theme::instance().isDark() ? darkColours : lightColours;
}

QColor teamAccent(std::uint32_t rgb) {
    QColor colour = QColor::fromRgb(rgb).toHsl();
    const bool dark = &colours() == &darkColours;
    const auto brightness = [&] { return qGray(colour.rgb()); };
    while (dark ? brightness() < 135 : brightness() > 135) {
        colour.setHslF(colour.hslHueF(), colour.hslSaturationF() * 0.98F,
                       colour.lightnessF() + (dark ? 0.02F : -0.02F));
    }
    return colour.toRgb();
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QFont uiFont(int pixels, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // Shaping takes half the time of drawing a table, and a PDF's alternate glyphs cannot be searched or copied.
    font.setStyleStrategy(QFont::PreferNoShaping);
    if (paperScopes > 0) {
        font.setHintingPreference(QFont::PreferNoHinting); // Spacing fitted to pixels looks uneven in print.
    }
    return font;
}

QIcon themedIcon(const QString& name) {
    const auto draw = [&](const QColor& colour) {
        QPixmap pixmap(72, 72);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(resource(":/icons/" + name + ".svg").replace("currentColor", colour.name().toLatin1()))
            .render(&painter);
        return pixmap;
    };
    QIcon icon(draw(colours().muted));
    icon.addPixmap(draw(colours().accent), QIcon::Normal, QIcon::On);
    icon.addPixmap(draw(colours().edge), QIcon::Disabled);
    return icon;
}

} // namespace hashmark
