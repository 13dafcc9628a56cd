#include "app/gui/encoders_dialog.h"

#include "app/gui/job_bar.h"
#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/parts.h"
#include "core/base/numbers.h"
#include "core/encode/download.h"
#include "core/encode/vector_cache.h"

#include <QDialogButtonBox>
#include <QLineEdit>

namespace rulewright::gui {

EncodersDialog::EncodersDialog(Context& context, QWidget* parent)
    : QDialog(parent)
    , m_context(context)
    , m_list(new GridView(context, "encoderList", tr("Sentence encoders"), GridView::Order::Fixed))
    , m_name(searchBox(tr("OWNER/MODEL, as on huggingface.co"), "encoderName"))
    , m_download(withRole("primary", button(tr("&Download"), "downloadEncoder")))
    , m_remove(button(tr("&Remove"), "removeEncoder"))
    , m_use(comboBox("encoderInUse"))
    , m_cache(withRole("muted", paragraph({}, "encoderCache")))
    , m_status(paragraph({}, "encoderStatus"))
{
    setObjectName("encodersDialog");
    setWindowTitle(tr("Sentence encoders"));
    setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* browser = button(tr("A &folder…"), "encoderFolder");
    QPushButton* clearer = button(tr("Cl&ear the cache"), "clearVectors");
    auto* closer = new QDialogButtonBox(QDialogButtonBox::Close);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    setLayout(
        vbox({paragraph(tr("An encoder turns a text into numbers that carry its meaning. It is downloaded once from "
                           "huggingface.co and runs on this computer, which your texts never leave.")),
              Growing{m_list}, hbox({labelFor(m_name, tr("&Name")), Growing{m_name}, m_remove, m_download}),
              hbox({labelFor(m_use, tr("&Train with")), Growing{m_use}, browser}), hbox({Growing{m_cache}, clearer}),
              new JobBar(context.jobs), hbox({Growing{m_status}, closer})}));
    resize(54 * fontMetrics().height(), 24 * fontMetrics().height());

    connect(closer, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &GridView::cellChosen, this, [this](int row) { m_name->setText(m_entries[row].name); });
    connect(m_name, &QLineEdit::textChanged, this, &EncodersDialog::updateButtons);
    connect(m_download, &QPushButton::clicked, this, &EncodersDialog::download);
    connect(m_remove, &QPushButton::clicked, this, [this] { attempt([this] { removeEncoder(m_name->text()); }); });
    connect(clearer, &QPushButton::clicked, this, [this] { attempt(clearCachedVectors); });
    connect(m_use, &QComboBox::activated, this, [this] { use(m_use->currentData().toString()); });
    connect(browser, &QPushButton::clicked, this, [this] {
        m_context.chooseFolder(this, tr("A model's folder"),
                               [this](const QString& path) { attempt([&] { use(EncoderFolder(path).path); }); });
    });
    connect(&context.workspace, &Workspace::settingsChanged, this, &EncodersDialog::refresh);
    refresh();
    m_name->setText(m_entries.front().name);
    m_download->setDefault(true);
}

void EncodersDialog::refresh()
{
    m_entries = listEncoders();
    m_use->clear();
    m_use->addItem(tr("Each method's own encoder, if it is installed"), QString());
    m_use->addItem(tr("No encoder"), QString(noEncoder));
    std::vector<std::vector<GridCell>> rows;
    for (const EncoderEntry& entry : m_entries) {
        rows.push_back({{entry.name},
                        {.text = entry.installed ? tr("Yes") : tr("No"), .strong = entry.installed},
                        {shownBytes(static_cast<double>(entry.bytes)), static_cast<double>(entry.bytes)},
                        {entry.description}});
        if (entry.installed)
            m_use->addItem(entry.name, entry.name);
    }
    m_list->setGrid(
        Grid::of({{tr("Encoder")}, {tr("Installed")}, {tr("Size")}, {tr("Note"), {}, true}}, std::move(rows)));
    const QString chosen = m_context.workspace.settings().encoder;
    if (m_use->findData(chosen) < 0)
        m_use->addItem(chosen, chosen);
    m_use->setCurrentIndex(m_use->findData(chosen));
    m_cache->setText(tr("Cached vectors, which spare encoding a text twice: %1")
                         .arg(shownBytes(static_cast<double>(cachedVectorBytes()))));
    updateButtons();
}

void EncodersDialog::updateButtons()
{
    const auto entry = std::ranges::find(m_entries, m_name->text().trimmed(), &EncoderEntry::name);
    m_remove->setEnabled(entry != m_entries.end() && entry->installed);
    m_download->setEnabled(!m_remove->isEnabled() && !m_name->text().trimmed().isEmpty());
}

void EncodersDialog::download()
{
    m_download->setEnabled(false);
    m_status->clear();
    // The dialog may be closed before the download ends.
    const auto finish = [dialog = QPointer(this), &context = m_context](const QString& news) {
        emit context.workspace.settingsChanged();
        if (!dialog.isNull())
            dialog->m_status->setText(news);
        else
            emit context.informed(news);
    };
    m_context.jobs.run(
        tr("Getting the encoder"), &m_context,
        [name = m_name->text()](const Work& work) { return downloadEncoder(name, work); },
        [=](const QString& name) { finish(tr("%1 is installed.").arg(name)); },
        [=](const QString& failure) {
            finish(failure.isEmpty() ? tr("Stopped. The next download goes on from here.") : failure);
        });
}

void EncodersDialog::use(const QString& encoder)
{
    Settings settings = m_context.workspace.settings();
    settings.encoder = encoder;
    m_context.workspace.setSettings(settings);
}

void EncodersDialog::attempt(const std::function<void()>& action)
{
    try {
        m_status->clear();
        action();
        emit m_context.workspace.settingsChanged();
    } catch (const Error& error) {
        m_status->setText(error.message());
    }
}

} // namespace rulewright::gui
