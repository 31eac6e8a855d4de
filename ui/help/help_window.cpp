#include "ui/help/help_window.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QDesktopServices>
#include <QDialog>
#include <QDir>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace hashmark {
namespace {

constexpr const char* manualFolder = ":/docs/";

/// The name by which a Markdown link reaches a heading.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

QString readManual(const QString& name) {
    QFile file(manualFolder + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The pages in the order in which the guide links to them, and then any others.
QStringList manualPages() {
    const QString guide = "(guide.md)" + readManual("guide.md").section("## The rest of the manual", -1);
    QStringList pages = QDir(manualFolder).entryList({"*.md"});
    std::ranges::stable_sort(pages, {},
                             [&](const QString& page) { return static_cast<std::size_t>(guide.indexOf("(" + page)); });
    return pages;
}

void styleTables(const QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(colours().edge);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setCellPadding(6);
            format.setCellSpacing(0);
            format.setTopMargin(8);
            format.setBottomMargin(12);
            table->setFormat(format);
        }
    }
}

/// Gives headings room and anchors, which Qt's Markdown leaves out, and lets lines breathe.
void styleBlocks(const QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (cursor.currentTable() == nullptr && !format.nonBreakableLines() &&
            !format.hasProperty(QTextFormat::BlockCodeFence)) {
            format.setLineHeight(122, QTextBlockFormat::ProportionalHeight);
            format.setTopMargin(block.textList() != nullptr ? 2 : 8);
            format.setBottomMargin(format.topMargin());
        }
        if (format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() > 1 ? 22 : 0);
            format.setBottomMargin(8);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
        cursor.setBlockFormat(format);
    }
}

class HelpWindow : public QDialog {
public:
    explicit HelpWindow(QWidget* parent) : QDialog(parent) {
        setWindowTitle("Hashmark help");
        setObjectName("help");
        resize(QSize(1040, 760).boundedTo(parent->size()));
        for (const QString& page : m_pages) {
            (new QListWidgetItem(readManual(page).section(u'\n', 0, 0).mid(2), m_contents))->setSizeHint({0, 30});
        }
        m_contents->setAccessibleName("Contents");
        m_contents->setProperty("role", "contents");
        m_contents->setFixedWidth(190);
        m_text->setAccessibleName("Manual");
        m_text->setOpenLinks(false);
        setLayout(row({m_contents, {m_text, 1}}, 0));
        connect(m_contents, &QListWidget::currentRowChanged, this, &HelpWindow::typeset);
        connect(&Theme::instance(), &Theme::changed, this, &HelpWindow::typeset);
        connect(m_text, &QTextBrowser::anchorClicked, this, &HelpWindow::follow);
    }

    void follow(const QUrl& link) {
        if (!link.isRelative()) {
            QDesktopServices::openUrl(link);
            return;
        }
        if (m_pages.contains(link.path())) {
            m_contents->setCurrentRow(static_cast<int>(m_pages.indexOf(link.path())));
        }
        m_text->scrollToAnchor(link.fragment());
    }

private:
    void typeset() {
        m_text->setMarkdown(readManual(m_pages.value(m_contents->currentRow())));
        m_text->document()->setDocumentMargin(26);
        styleTables(*m_text->document());
        styleBlocks(*m_text->document());
    }

    const QStringList m_pages = manualPages();
    QListWidget* m_contents = new QListWidget;
    QTextBrowser* m_text = new QTextBrowser;
};

} // namespace

void showHelp(QWidget& parent, const QString& page) {
    auto* help = dynamic_cast<HelpWindow*>(parent.findChild<QDialog*>("help"));
    help = help != nullptr ? help : new HelpWindow(&parent);
    help->show();
    help->raise();
    help->follow(QUrl(page));
}

} // namespace hashmark
