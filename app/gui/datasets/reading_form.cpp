#include "app/gui/datasets/reading_form.h"

#include "app/gui/widgets/parts.h"
#include "core/base/spelling.h"

#include <QFileInfo>

namespace rulewright::gui {

ReadingForm::ReadingForm(Context& context)
    : m_format(comboBox("format", {tr("Automatic")}, 8))
    , m_worksheet(comboBox("worksheet", {}, 8))
    , m_delimiter(comboBox("delimiter", {tr("Automatic"), tr("Comma"), tr("Semicolon"), tr("Tab"), tr("Bar")}, 8))
    , m_quote(comboBox("quote", {tr("Automatic"), tr("Double"), tr("Single"), tr("None")}, 8))
    , m_header(comboBox("header", {tr("Automatic"), tr("Names the columns"), tr("Is a document")}, 8))
    , m_encoding(comboBox("encoding", {tr("Automatic")}, 8))
    , m_labels(button(tr("Labels from another file…"), "labelsFile"))
{
    for (const auto& [format, name] : {std::pair{Format::Delimited, tr("Delimited text")},
                                       {Format::Json, tr("JSON")},
                                       {Format::Arff, tr("ARFF")},
                                       {Format::FastText, tr("fastText")},
                                       {Format::LabelledLines, tr("Label, space, text")}})
        m_format->addItem(name, static_cast<int>(format));
    m_encoding->addItems(
        u"UTF-8 UTF-16LE UTF-16BE windows-1252 windows-1250 windows-1251 windows-1253 windows-1254 "
        "windows-1255 windows-1256 windows-874 macintosh IBM850 KOI8-R Shift_JIS GB18030 Big5 EUC-KR"_s.split(u' '));
    m_delimiter->setEditable(true);
    m_delimiter->setInsertPolicy(QComboBox::NoInsert);
    m_delimiter->setCompleter(nullptr);
    m_delimiter->setToolTip(tr("Choose one, or type any character."));
    m_labels->setAutoDefault(false);
    m_labels->setToolTip(tr("For a file with one document on each line, and another with one label on each line."));
    m_form->setContentsMargins({});
    m_form->addRow(tr("F&ormat"), m_format);
    m_form->addRow(tr("S&heet"), m_worksheet);
    m_form->addRow(tr("&Separator"), m_delimiter);
    m_form->addRow(tr("&Quotes"), m_quote);
    m_form->addRow(tr("&First row"), m_header);
    m_form->addRow(tr("&Encoding"), m_encoding);
    m_form->addRow(m_labels);
    m_form->setRowVisible(m_worksheet, false);

    for (QComboBox* box : {m_format, m_worksheet, m_delimiter, m_quote, m_header, m_encoding})
        connect(box, &QComboBox::currentTextChanged, this, &ReadingForm::changed);
    connect(m_labels, &QPushButton::clicked, this, [this, &context] {
        context.chooseFileToOpen(this, tr("The file of labels"), tableFileFilter(), [this](const QString& path) {
            m_labelsPath = path;
            m_labels->setText(tr("Labels: %1").arg(plainCaption(excerpt(QFileInfo(path).fileName()))));
            emit changed();
        });
    });
}

SheetOptions ReadingForm::options() const
{
    constexpr std::array delimiters{',', ';', '\t', '|'};
    constexpr std::array quotes{'"', '\'', Dialect::noQuote};
    SheetOptions options{
        .worksheet = m_worksheet->currentText(), .labelsPath = m_labelsPath, .expectedLabels = QStringList()};
    if (m_encoding->currentIndex() > 0)
        options.encoding = m_encoding->currentText();
    if (m_format->currentIndex() > 0)
        options.format = static_cast<Format>(m_format->currentData().toInt());
    if (const int listed = m_delimiter->findText(m_delimiter->currentText()); listed > 0)
        options.delimiter = delimiters[listed - 1];
    else if (const QByteArray typed = m_delimiter->currentText().toUtf8(); typed.size() == 1)
        options.delimiter = typed.front();
    if (m_quote->currentIndex() > 0)
        options.quote = quotes[m_quote->currentIndex() - 1];
    if (m_header->currentIndex() > 0)
        options.hasHeader = m_header->currentIndex() == 1;
    return options;
}

void ReadingForm::follow(const Sheet& sheet)
{
    const bool isWorkbook = sheet.format == Format::Workbook;
    const bool isDelimited = sheet.format == Format::Delimited;
    refill(m_worksheet, sheet.worksheets, static_cast<int>(sheet.worksheets.indexOf(sheet.worksheet)));
    m_form->setRowVisible(m_format, !isWorkbook && sheet.format != Format::Folders);
    m_form->setRowVisible(m_worksheet, isWorkbook);
    m_form->setRowVisible(m_delimiter, isDelimited);
    m_form->setRowVisible(m_quote, isDelimited);
    m_form->setRowVisible(m_header, isDelimited || isWorkbook);
    m_form->setRowVisible(m_encoding, sheet.wasDecoded);
    m_form->setRowVisible(m_labels, isDelimited || sheet.format == Format::LabelledLines);
}

} // namespace rulewright::gui
