#include "core/base/numbers.h"
#include "core/formats/foreign_formats.h"
#include "core/formats/readers.h"
#include "core/formats/worksheet.h"
#include "core/formats/xml_part.h"

#include <QtEndian>

#include <librevenge-stream/librevenge-stream.h>

#include <bit>
#include <set>

namespace rulewright {
namespace {

/// The records of BIFF8 that hold cells, by their names in [MS-XLS].
enum class Biff : quint16 {
    Formula = 0x6,
    Eof = 0xa,
    Date1904 = 0x22,
    FilePass = 0x2f,
    Continue = 0x3c,
    BoundSheet = 0x85,
    MulRk = 0xbd,
    RString = 0xd6,
    Xf = 0xe0,
    MergeCells = 0xe5,
    Sst = 0xfc,
    LabelSst = 0xfd,
    Number = 0x203,
    Label = 0x204,
    BoolErr = 0x205,
    String = 0x207,
    Rk = 0x27e,
    Format = 0x41e,
    Bof = 0x809,
};

Error cutShort(const QString& path)
{
    return damagedWorkbook(path, Tr::tr("it is cut short"));
}

/// Reads record after record, each on into the Continue records that follow it.
class BiffStream {
public:
    BiffStream(const QString& path, QByteArrayView bytes)
        : m_path(path)
        , m_rest(bytes)
    {
    }

    Biff next()
    {
        constexpr int headBytes = 4;
        if (m_rest.size() < headBytes || m_rest.size() < headBytes + qFromLittleEndian<quint16>(m_rest.data() + 2))
            throw cutShort(m_path);
        const auto type = static_cast<Biff>(qFromLittleEndian<quint16>(m_rest.data()));
        m_record = m_rest.sliced(headBytes, qFromLittleEndian<quint16>(m_rest.data() + 2));
        m_rest = m_rest.sliced(headBytes + m_record.size());
        return type;
    }

    [[nodiscard]] qsizetype left() const { return m_record.size(); }

    template <typename Unsigned = quint16>
    Unsigned read()
    {
        quint64 value = 0;
        for (std::size_t byte = 0; byte < sizeof(Unsigned); ++byte) {
            goOn();
            value |= quint64{static_cast<quint8>(m_record.front())} << (8 * byte);
            m_record = m_record.sliced(1);
        }
        return static_cast<Unsigned>(value);
    }

    void skip(qint64 bytes)
    {
        for (; bytes > 0; --bytes)
            read<quint8>();
    }

    /// A text that goes on in another record states again how wide its characters are.
    QString text(int length)
    {
        const auto flags = read<quint8>();
        const int runs = (flags & 0x8) != 0 ? read() : 0;
        const qint64 phoneticBytes = (flags & 0x4) != 0 ? read<quint32>() : 0;
        QString characters;
        for (bool wide = (flags & 0x1) != 0; characters.size() < length;) {
            if (goOn())
                wide = (read<quint8>() & 0x1) != 0;
            characters += QChar(wide ? read() : quint16{read<quint8>()});
        }
        skip(qint64{4} * runs + phoneticBytes);
        return characters;
    }

private:
    bool goOn()
    {
        const bool ended = m_record.isEmpty();
        while (m_record.isEmpty()) {
            if (next() != Biff::Continue)
                throw cutShort(m_path);
        }
        return ended;
    }

    const QString& m_path;
    QByteArrayView m_rest;
    QByteArrayView m_record;
};

double numberOfRk(quint32 packed)
{
    const double number =
        (packed & 0x2U) != 0 ? static_cast<qint32>(packed) >> 2 : std::bit_cast<double>(quint64{packed & ~0x3U} << 32U);
    return (packed & 0x1U) != 0 ? number / 100 : number;
}

class XlsReader {
public:
    XlsReader(const QString& path, QByteArrayView bytes, const Work& work)
        : m_path(path)
        , m_bytes(bytes)
        , m_work(work)
    {
        BiffStream stream(path, bytes);
        for (Biff type = stream.next(); type != Biff::Eof; type = stream.next())
            readGlobal(type, stream);
        // Sheets lie one after another, so each reaches to the next one's start.
        for (Worksheet& sheet : m_sheets) {
            const auto following = m_starts.upper_bound(sheet.size);
            sheet.size = (following == m_starts.end() ? bytes.size() : *following) - sheet.size;
        }
    }

    [[nodiscard]] const std::vector<Worksheet>& sheets() const { return m_sheets; }

private:
    void readGlobal(Biff type, BiffStream& stream)
    {
        if (type == Biff::FilePass)
            throw lockedFile(m_path);
        if (type == Biff::Date1904) {
            m_countsFrom1904 = stream.read() != 0;
        } else if (type == Biff::Format) {
            const int id = stream.read();
            m_codes.insert(id, stream.text(stream.read()));
        } else if (type == Biff::Xf) {
            stream.skip(2);
            const int id = stream.read();
            m_formats.emplaceBack(m_codes.value(id, CellFormat::builtInCode(id)));
        } else if (type == Biff::Sst) {
            stream.skip(4);
            for (auto count = stream.read<quint32>(); count > 0; --count, m_work.checkpoint())
                m_strings.append(stream.text(stream.read()).toStdString());
        } else if (type == Biff::BoundSheet) {
            const qint64 start = std::min<qint64>(stream.read<quint32>(), m_bytes.size());
            const bool hidden = (stream.read<quint8>() & 0x3) != 0;
            m_starts.insert(start);
            if (stream.read<quint8>() == 0) // Not a chart or a macro.
                m_sheets.push_back(
                    {stream.text(stream.read<quint8>()), hidden, start, [this, start] { return readCells(start); }});
            checkSheetCount(m_path, m_sheets.size());
        }
    }

    [[nodiscard]] Cells readCells(qint64 start) const
    {
        Cells cells(m_path);
        BiffStream stream(m_path, m_bytes.sliced(start));
        CellPlace place;
        int depth = 0; // A chart on the sheet has records of its own.
        do {
            m_work.checkpoint();
            const Biff type = stream.next();
            depth += type == Biff::Bof ? 1 : type == Biff::Eof ? -1 : 0;
            if (depth == 1)
                readRecord(type, stream, place, cells);
        } while (depth > 0);
        return cells;
    }

    /// `place` is that of the last cell, which a formula's text follows.
    void readRecord(Biff type, BiffStream& stream, CellPlace& place, Cells& cells) const
    {
        constexpr std::array cellRecords{Biff::Formula, Biff::MulRk, Biff::RString, Biff::LabelSst,
                                         Biff::Number,  Biff::Label, Biff::BoolErr, Biff::Rk};
        if (type == Biff::String) {
            cells.addText(place, stream.text(stream.read()).toStdString());
        } else if (type == Biff::MergeCells) {
            for (int count = stream.read(); count > 0; --count) {
                const std::array<int, 4> range{stream.read(), stream.read(), stream.read(), stream.read()};
                cells.merge({range[0], range[2]}, range[1]);
            }
        } else if (std::ranges::count(cellRecords, type) > 0) {
            place = {stream.read(), stream.read()};
            readValue(type, stream, place, cells);
            while (type == Biff::MulRk && stream.left() > 2)
                readValue(type, stream, {place.row, ++place.column}, cells);
        }
    }

    void readValue(Biff type, BiffStream& stream, CellPlace place, Cells& cells) const
    {
        const CellFormat format = m_formats.value(stream.read());
        const auto addNumber = [&](double number) {
            cells.addNumber(place, exactNumber(number), format, m_countsFrom1904);
        };
        if (type == Biff::Rk || type == Biff::MulRk)
            return addNumber(numberOfRk(stream.read<quint32>()));
        if (type == Biff::Label || type == Biff::RString)
            return cells.addText(place, stream.text(stream.read()).toStdString());
        if (type == Biff::LabelSst) {
            const auto index = stream.read<quint32>();
            if (index >= quint32(m_strings.size()))
                throw damagedWorkbook(m_path, ::rulewright::Tr::tr("a cell's text is missing"));
            return cells.addText(place, m_strings[static_cast<int>(index)]);
        }
        if (type == Biff::BoolErr) {
            const bool truth = stream.read<quint8>() != 0;
            return stream.read<quint8>() == 0 ? cells.addTruth(place, truth) : cells.addError(place);
        }
        // A formula's result that is not a number has all of its top bits set, and its kind in the lowest byte.
        const auto bits = stream.read<quint64>();
        if (type == Biff::Number || bits >> 48U != 0xffff)
            addNumber(std::bit_cast<double>(bits));
        else if ((bits & 0xffU) == 1)
            cells.addTruth(place, (bits & 0xff'0000U) != 0);
        else if ((bits & 0xffU) == 2)
            cells.addError(place);
    }

    const QString& m_path;
    const QByteArrayView m_bytes;
    const Work& m_work;
    std::vector<Worksheet> m_sheets;
    std::set<qint64> m_starts;
    bool m_countsFrom1904 = false;
    Texts m_strings;
    QHash<int, QString> m_codes;
    QList<CellFormat> m_formats;
};

} // namespace

Sheet readXlsRecords(const QString& path, QByteArrayView records, const SheetOptions& options, const Work& work)
{
    return readWorksheet(path, XlsReader(path, records, work).sheets(), options, work);
}

Sheet readXls(const QString& path, const QByteArray& bytes, const SheetOptions& options, const Work& work)
{
    librevenge::RVNGStringStream file(reinterpret_cast<const unsigned char*>(bytes.constData()),
                                      static_cast<unsigned>(bytes.size()));
    if (!file.isStructured())
        throw cutShort(path);
    if (file.existsSubStream("EncryptedPackage"))
        throw lockedFile(path);
    if (!file.existsSubStream("Workbook"))
        throw foreignFile(path, Tr::tr("an old Office file, but no workbook of Excel 97 or later"), saveAsXlsxOrCsv());
    const std::unique_ptr<librevenge::RVNGInputStream> stream(file.getSubStreamByName("Workbook"));
    unsigned long size = 0;
    const unsigned char* records = stream ? stream->read(bytes.size(), size) : nullptr;
    return readXlsRecords(path, {records, static_cast<qsizetype>(size)}, options, work);
}

} // namespace rulewright
