#include "core/base/decoding.h"
#include "core/formats/layout.h"
#include "core/formats/readers.h"
#include "core/formats/worksheet.h"

#include <libxml/HTMLparser.h>

namespace rulewright {
namespace {

bool isElement(const xmlNode& node, std::initializer_list<std::string_view> names)
{
    return node.type == XML_ELEMENT_NODE && std::ranges::count(names, reinterpret_cast<const char*>(node.name)) > 0;
}

int spanOf(const xmlNode& cell, const char* attribute)
{
    constexpr int mostSpanned = 65'534; // HTML's own limit.
    const std::unique_ptr<xmlChar, xmlFreeFunc> value(xmlGetProp(&cell, reinterpret_cast<const xmlChar*>(attribute)),
                                                      xmlFree);
    return std::clamp(QByteArray(reinterpret_cast<const char*>(value.get())).toInt(), 1, mostSpanned);
}

class HtmlReader {
public:
    HtmlReader(const QString& path, const Work& work)
        : m_path(path)
        , m_work(work)
    {
    }

    /// Each table becomes a sheet, and so does a table within a table.
    void findTables(const xmlNode* first, int depth = 0)
    {
        if (depth > mostNestingLevels)
            throw nestedTooDeep(m_path, first != nullptr ? first->line : 1);
        for (const xmlNode* node = first; node != nullptr; node = node->next) {
            findTables(node->children, depth + 1);
            if (!isElement(*node, {"table"}))
                continue;
            const auto table = std::make_shared<Table>(Table{Cells(m_path)});
            readRows(*node, *table);
            m_sheets.push_back({QString::number(m_sheets.size() + 1), false, table->cells.byteCount(),
                                [table] { return std::move(table->cells); }});
            checkSheetCount(m_path, m_sheets.size());
        }
    }

    [[nodiscard]] const std::vector<Worksheet>& sheets() const { return m_sheets; }

private:
    struct Table {
        Cells cells;
        int row = 0;
        std::vector<int> firstFreeRow; ///< Of each column, below the cells that span rows.
    };

    void readRows(const xmlNode& parent, Table& table) const
    {
        for (const xmlNode* node = parent.children; node != nullptr; node = node->next) {
            if (isElement(*node, {"tr"}))
                readRow(*node, table);
            else if (!isElement(*node, {"table"}))
                readRows(*node, table);
        }
    }

    void readRow(const xmlNode& row, Table& table) const
    {
        m_work.checkpoint();
        std::vector<int>& free = table.firstFreeRow;
        int column = 0;
        for (const xmlNode* cell = row.children; cell != nullptr; cell = cell->next) {
            if (!isElement(*cell, {"td", "th"}))
                continue;
            while (column < std::ssize(free) && free[column] > table.row)
                ++column;
            const int below = table.row + spanOf(*cell, "rowspan");
            const int end = column + spanOf(*cell, "colspan");
            checkColumnCount(m_path, table.row + 1, end);
            QString text;
            collectText(*cell, text);
            table.cells.addText({table.row, column}, tidied(text).toStdString());
            table.cells.merge({table.row, column}, below - 1);
            free.resize(std::max<std::size_t>(free.size(), end));
            std::fill(free.begin() + std::exchange(column, end), free.begin() + end, below);
        }
        ++table.row;
    }

    static void collectText(const xmlNode& parent, QString& text)
    {
        for (const xmlNode* node = parent.children; node != nullptr; node = node->next) {
            if (node->type == XML_TEXT_NODE)
                text += QString::fromUtf8(reinterpret_cast<const char*>(node->content)).replace(u'\n', u' ');
            const bool breaksLine = isElement(*node, {"br", "p", "div", "li"});
            if (!isElement(*node, {"table", "script", "style"}))
                collectText(*node, text += breaksLine && node->children != nullptr ? "\n"_L1 : ""_L1);
            if (breaksLine)
                text += u'\n';
        }
    }

    /// A browser shows a run of white space as one space.
    static QString tidied(QString text)
    {
        // HTML defines the references 128 to 159 as Windows-1252 does, which libxml2 leaves to its caller.
        for (QChar& character : text) {
            if (character >= u'\x80' && character <= u'\x9f')
                character = QString::fromUtf8(decodeText({}, {1, character.toLatin1()}, u"windows-1252"_s).utf8)[0];
        }
        QStringList lines = text.split(u'\n');
        for (QString& line : lines)
            line = line.simplified();
        lines.removeAll(QString());
        return lines.join(u'\n');
    }

    const QString& m_path;
    const Work& m_work;
    std::vector<Worksheet> m_sheets;
};

} // namespace

Sheet readHtml(const QString& path, std::string_view text, const SheetOptions& options, const Work& work)
{
    constexpr int flags = HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET
        | HTML_PARSE_COMPACT | HTML_PARSE_IGNORE_ENC | int{XML_PARSE_HUGE};
    constexpr std::size_t mostBytes = 500'000'000; // Its tree takes ten times as much.
    if (text.size() > mostBytes)
        throw Error(path, Tr::tr("it is past the limit of 500 MB for HTML. Save it as CSV."));
    xmlInitParser();
    const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> document(
        htmlReadMemory(text.data(), static_cast<int>(text.size()), nullptr, "UTF-8", flags), xmlFreeDoc);
    HtmlReader reader(path, work);
    reader.findTables(document ? document->children : nullptr);
    return readWorksheet(path, reader.sheets(), options, work);
}

} // namespace rulewright
