#include "core/teach/homework.h"

#include "core/base/decoding.h"
#include "core/base/output.h"
#include "core/table/ranking.h"
#include "core/table/table_csv.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace rulewright {
namespace {

constexpr auto homeworkMark = "rulewright_homework"_L1;
constexpr int homeworkFormat = 1;

InstancesPointer withHiddenPart(const InstancesPointer& set, const Work& work)
{
    std::vector<Instance> train = set->instancesOf(Group::Train);
    const auto tested = static_cast<int>(set->instances.size() - train.size());
    if (set->family) {
        const std::uint64_t secret = QRandomGenerator::system()->generate64();
        return InstanceSet::of(
            *set->domain, set->name, train,
            generateInstances(*set->domain, *set->family, tested, secret, work.quiet(), static_cast<int>(train.size())),
            work);
    }
    return tested > 0 ? set : InstanceSet::split(*set->domain, set->name, std::move(train), work);
}

ResultsTable withHiddenPart(ResultsTable table)
{
    if (!familiesOf(table, table.rowsOf(Group::Test)).empty())
        return table;
    std::vector<std::vector<int>> families = familiesOf(table, table.rowsOf());
    Random(0).shuffle(families);
    for (std::size_t family = 2; family < families.size(); family += 3) {
        for (const int row : families[family])
            table.rows[row].group = Group::Test;
    }
    return table;
}

} // namespace

QByteArray encodeHomework(const Homework& key, bool withTest)
{
    QJsonObject object{
        {homeworkMark, homeworkFormat}, {u"title"_s, key.title}, {u"settings"_s, toObject(key.task.settings)}};
    if (const InstancesPointer& set = key.task.instances) {
        const auto textOf = [&](Group group) { return QString::fromUtf8(set->domain->write(set->instancesOf(group))); };
        object.insert(u"problem"_s, set->domain->term.id);
        object.insert(u"instances"_s, textOf(Group::Train));
        if (withTest && key.isKey())
            object.insert(u"test_instances"_s, textOf(Group::Test));
    } else {
        const ResultsTable& table = *key.task.table;
        object.insert(
            u"table"_s,
            QString::fromUtf8(toCsv(withTest ? table : table.select(table.rowsOf(Group::Train), table.methods))));
    }
    return QJsonDocument(object).toJson();
}

bool Homework::isKey() const
{
    return !(task.instances ? task.instances->results : *task.table).rowsOf(Group::Test).empty();
}

Homework setHomework(const QString& title, EvolutionTask task, const Work& work)
{
    task.settings.check();
    if (task.instances)
        task = EvolutionTask::on(withHiddenPart(task.instances, work), task.settings);
    else
        task.table = std::make_shared<const ResultsTable>(withHiddenPart(*task.table));
    Homework key{title, std::move(task)};
    if (!key.isKey())
        throw Error(
            Tr::tr("Homework needs at least three instances or families with scores, so that one can stay hidden."));
    return key;
}

QString keyPathFor(const QString& path)
{
    return (path.endsWith(homeworkEnding) ? path.chopped(homeworkEnding.size()) : path) + keyEnding;
}

void writeHomework(const Homework& key, const QString& path)
{
    if (QFileInfo::exists(keyPathFor(path)) && !QFileInfo::exists(path))
        throw Error(keyPathFor(path), Tr::tr("this key is of other homework. Move it, or choose another name."));
    writeFile(keyPathFor(path), encodeHomework(key, true));
    writeFile(path, encodeHomework(key, false));
}

Homework readHomework(const QString& path, const Work& work)
{
    return decodeHomework(readText(path, work.quiet()).utf8, path, work);
}

Homework decodeHomework(const QByteArray& json, const QString& path, const Work& work)
{
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    if (!object[homeworkMark].isDouble())
        throw Error(path, Tr::tr("this is not Rulewright's homework, or it is damaged."));
    if (object[homeworkMark].toInt() > homeworkFormat)
        throw Error(path, Tr::tr("this homework needs a newer Rulewright."));

    const auto textOf = [&](QStringView key) { return object[key].toString().toUtf8(); };
    Homework homework{object[u"title"].toString()};
    const EvolutionSettings settings =
        parseEvolutionSettings(QJsonDocument(object[u"settings"].toObject()).toJson(), path);
    if (!object.contains(u"problem")) {
        homework.task = {std::make_shared<const ResultsTable>(tableFromCsv(textOf(u"table"), path)), settings};
        return homework;
    }
    const Domain& domain = domainNamed(object[u"problem"].toString());
    std::vector<Instance> test;
    if (object.contains(u"test_instances"))
        test = parseInstances(domain, textOf(u"test_instances"), path, work.step(0.0, 0.2));
    homework.task = EvolutionTask::on(
        InstanceSet::of(domain, homework.title, parseInstances(domain, textOf(u"instances"), path, work.step(0.2, 0.6)),
                        std::move(test), work.step(0.6, 1.0)),
        settings);
    return homework;
}

} // namespace rulewright
