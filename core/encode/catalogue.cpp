#include "core/encode/catalogue.h"

#include "core/base/installation.h"
#include "core/base/spelling.h"

#include <QDirIterator>
#include <QRegularExpression>

#include "core/base/audience.h"
#include "core/base/numbers.h"
#include <algorithm>
#include <list>

namespace rulewright {
namespace {

QDir encodersFolder()
{
    return {userDataFolder() + u"/encoders"_s};
}

} // namespace

std::vector<EncoderEntry> knownEncoders()
{
    return {
        {accurateEncoder, Tr::tr("Accurate. The best for most English text."), false, 439'000'000},
        {fastEncoder, Tr::tr("Fast. For much English text, or little time."), false, 92'000'000},
        {multilingualEncoder, Tr::tr("Multilingual. For Spanish, German, Chinese and 50 more."), false, 480'000'000},
        {xlmEncoder, Tr::tr("For 100 languages. More accurate with many labels, and slower."), false, 1'130'000'000},
        {styleEncoder, Tr::tr("For English labels that rest on grammar or tone."), false, 500'000'000},
        {paperEncoder, Tr::tr("The EHHR paper's. Only its methods use it."), false, 441'000'000},
    };
}

QString describeDownload(const QString& hubName)
{
    const std::vector<EncoderEntry> known = knownEncoders();
    const auto entry = std::ranges::find(known, hubName, &EncoderEntry::name);
    return entry == known.end()
        ? hubName
        : Tr::tr("%1 (%2)").arg(hubName.section(u'/', 1), shownBytes(static_cast<double>(entry->bytes)));
}

std::vector<EncoderEntry> listEncoders()
{
    std::vector<EncoderEntry> entries = knownEncoders();
    constexpr auto folders = QDir::Dirs | QDir::NoDotAndDotDot;
    for (const QFileInfo& owner : encodersFolder().entryInfoList(folders)) {
        for (const QString& model : QDir(owner.filePath()).entryList(folders)) {
            const QString name = owner.fileName() + u'/' + model;
            auto entry = std::ranges::find(entries, name, &EncoderEntry::name);
            if (entry == entries.end())
                entry = entries.insert(entry, {name});
            entry->installed = true;
            entry->bytes = 0;
            for (QDirIterator file(installedPath(name), QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
                entry->bytes += file.nextFileInfo().size();
        }
    }
    return entries;
}

QString hubName(const QString& name)
{
    for (const EncoderEntry& known : knownEncoders()) {
        if (QStringList{known.name, known.name.section(u'/', 1)}.contains(name.trimmed(), Qt::CaseInsensitive))
            return known.name;
    }
    static const QRegularExpression form(QRegularExpression::anchoredPattern(u"\\w[\\w.-]{0,95}/\\w[\\w.-]{0,95}"_s));
    if (!form.match(name.trimmed()).hasMatch()) {
        throw Error(
            Tr::tr("“%1” is neither a folder nor an encoder's name, such as %2.").arg(excerpt(name, 200), fastEncoder));
    }
    return name.trimmed();
}

QString installedPath(const QString& hubName)
{
    return encodersFolder().filePath(hubName);
}

bool isInstalled(const QString& hubName)
{
    return QFileInfo(installedPath(hubName)).isDir();
}

void removeEncoder(const QString& name)
{
    const QFileInfo folder(installedPath(hubName(name)));
    QDir unfinished(folder.dir().filePath(u'.' + folder.fileName()));
    if (!folder.exists() && !unfinished.exists())
        throw Error(Tr::tr("The encoder %1 is not installed.").arg(hubName(name)));
    if (!QDir(folder.filePath()).removeRecursively() || !unfinished.removeRecursively())
        throw Error(folder.filePath(), Tr::tr("it cannot be removed."));
}

EncoderFolder findEncoder(const QString& name, Conventions conventions)
{
    if (QFileInfo(name).isDir())
        return EncoderFolder(name, conventions);
    if (!isInstalled(hubName(name))) {
        throw Error(
            byAudience(Tr::tr("The encoder %1 is not installed. Get it under File > Encoders, or with “rulewright-cli "
                              "encoder get %1”."),
                       u"The encoder %1 is not installed. Get it with get_encoder(\"%1\")."_s)
                .arg(hubName(name)));
    }
    return EncoderFolder(installedPath(hubName(name)), conventions);
}

std::shared_ptr<const Encoder> openEncoder(const QString& name, Conventions conventions)
{
    constexpr std::size_t mostKept = 3;
    static std::mutex mutex;
    static std::list<std::shared_ptr<const Encoder>> recent;
    EncoderFolder folder = findEncoder(name, conventions);
    const std::scoped_lock lock(mutex);
    const auto same = std::ranges::find_if(recent, [&](const auto& kept) {
        return kept->folder().path == folder.path && kept->folder().conventions == conventions
            && kept->fingerprint() == folder.fingerprint();
    });
    if (same != recent.end()) {
        recent.splice(recent.begin(), recent, same);
    } else {
        const QString lasting = QFileInfo(name).isDir() ? folder.path : hubName(name);
        recent.push_front(std::make_shared<Encoder>(lasting, std::move(folder)));
        recent.resize(std::min(recent.size(), mostKept));
    }
    return recent.front();
}

EncoderReference EncoderReference::load(const Record& saved, int width)
{
    const int conventions =
        saved.has("conventions") ? saved.integer("conventions", 0, static_cast<int>(Conventions::Ehhr)) : 0;
    return {saved.text("encoder"), saved.text("fingerprint"), Conventions{conventions}, width};
}

Record EncoderReference::save() const
{
    Record record;
    record.put("encoder", QCborValue(name));
    record.put("fingerprint", QCborValue(fingerprint));
    record.put("conventions", static_cast<int>(conventions));
    return record;
}

EncoderReference EncoderReference::to(const Encoder& encoder)
{
    return {encoder.name(), encoder.folder().fingerprintInModels(), encoder.folder().conventions, encoder.width()};
}

bool EncoderReference::isAt(const QString& place) const
{
    try {
        const EncoderFolder folder = findEncoder(place, conventions);
        return folder.width == width && folder.fingerprintInModels() == fingerprint;
    } catch (const Error&) {
        return false;
    }
}

std::shared_ptr<const Encoder> EncoderReference::open() const
{
    if (isAt(name))
        return openEncoder(name, conventions);
    for (const EncoderEntry& entry : listEncoders()) {
        if (entry.installed && isAt(entry.name))
            return openEncoder(entry.name, conventions);
    }
    const QString remedy = byAudience(
        Tr::tr("Give its folder with --encoder, or choose it under File > Encoders and open the model again."),
        u"Load the model again, with that folder as its encoder."_s);
    if (QDir::isAbsolutePath(name) && !QFileInfo::exists(name))
        throw Error(Tr::tr("The model's encoder is no longer in %1, and is not among the installed ones. %2")
                        .arg(name, remedy));
    std::ignore = findEncoder(name, conventions); // It says what is missing.
    throw Error(Tr::tr("The encoder %1 is not the one that this model was trained with. %2").arg(name, remedy));
}

} // namespace rulewright
