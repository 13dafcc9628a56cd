#include "app/gui/manual_window.h"

#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"
#include "core/base/files.h"
#include "core/base/tr.h"

#include <QAbstractTextDocumentLayout>
#include <QAction>
#include <QDesktopServices>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace rulewright::gui {
namespace {

constexpr int fileRole = Qt::UserRole;
constexpr int pictureWidth = 680;

QString manualText(const QString& file)
{
    return QString::fromUtf8(readBytes(u":/rulewright/manual/"_s + file));
}

/// Shrinks pictures smoothly, which the text layout would not.
class ManualBrowser final : public QTextBrowser {
public:
    QVariant loadResource(int /*type*/, const QUrl& name) override
    {
        QImage picture = QImage(u":/rulewright/manual/docs/"_s + name.path())
                             .scaledToWidth(qRound(pictureWidth * devicePixelRatioF()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        return picture;
    }
};

/// As GitHub names it.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression dropped(u"[^\\w -]"_s);
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window)
    , m_pages(new QListWidget)
    , m_query(searchBox(tr("Search the manual"), "manualSearch"))
    , m_text(new ManualBrowser)
{
    setObjectName("manual");
    setWindowTitle(tr("Rulewright's manual"));
    m_pages->setObjectName("manualPages");
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setSpacing(2);
    m_text->setObjectName("manualText");
    m_text->setAccessibleName(windowTitle());
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(16);

    // The README's table has the pages in reading order.
    static const QRegularExpression entry(uR"(^\| \[(.+?)\]\(docs/(.+?)\))"_s, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : entry.globalMatch(manualText(u"README.md"_s)))
        (new QListWidgetItem(match.captured(1), m_pages))->setData(fileRole, match.captured(2));

    QWidget* side = panel(vbox({m_query, Growing{m_pages}}));
    side->setFixedWidth(13 * fontMetrics().height());
    setLayout(hbox({side, Growing{m_text}}));
    resize(side->width() + pictureWidth + 100, 640);

    addAction({}, QKeySequence::Cancel, this, &QWidget::close);
    addAction({}, QKeySequence::Find, m_query, qOverload<>(&QWidget::setFocus));
    connect(m_query, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_query, &QLineEdit::returnPressed, this, [this] { m_text->find(m_query->text()); });
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* page) {
        if (page == nullptr)
            return;
        m_text->setMarkdown(manualText(u"docs/"_s + page->data(fileRole).toString()));
        restyle();
        m_text->moveCursor(QTextCursor::Start);
        m_text->find(m_query->text());
    });
    connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (link.isRelative())
            open(link.toString());
        else
            QDesktopServices::openUrl(link);
    });
}

void ManualWindow::open(const QString& link)
{
    m_query->clear();
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(fileRole) == link.section(u'#', 0, 0))
            m_pages->setCurrentRow(row);
    }
    show();
    raise();
    activateWindow();
    m_text->setFocus();
    m_text->verticalScrollBar()->setValue(0);
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == link.section(u'#', 1))
            m_text->verticalScrollBar()->setValue(
                qRound(m_text->document()->documentLayout()->blockBoundingRect(block).top()));
    }
}

/// Qt sets Markdown with no room around headings, code or the cells of tables.
void ManualWindow::restyle()
{
    const Theme theme(palette());
    QTextCursor cursor(m_text->document());
    cursor.beginEditBlock();
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() > 1 ? 18 : 0);
            format.setBottomMargin(6);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(theme.tint(theme.text, 0.07));
            format.setNonBreakableLines(false);
        }
        cursor.setPosition(block.position());
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : m_text->document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderBrush(theme.grid());
            format.setTopMargin(6);
            format.setBottomMargin(6);
            table->setFormat(format);
        }
    }
    cursor.endEditBlock();
}

/// Lists the pages that have the text, and shows its first place in one.
void ManualWindow::search()
{
    QListWidgetItem* first = nullptr;
    for (int row = m_pages->count() - 1; row >= 0; --row) {
        QListWidgetItem* page = m_pages->item(row);
        page->setHidden(
            !manualText(u"docs/"_s + page->data(fileRole).toString()).contains(m_query->text(), Qt::CaseInsensitive));
        first = page->isHidden() ? first : page;
    }
    if (first != nullptr && m_pages->currentItem()->isHidden())
        m_pages->setCurrentItem(first);
    m_text->moveCursor(QTextCursor::Start);
    m_text->find(m_query->text());
}

} // namespace rulewright::gui
