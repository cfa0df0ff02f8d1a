#include "app/lab/lab_document.h"

#include "app/lab/lab_folders.h"
#include "core/lab/user_source.h"
#include "core/results/files.h"

#include <QDir>

namespace gemmscope {
namespace {

constexpr qint64 largestEditedFile = 1 << 20; // a larger one would make typing slow

QString checkedPath(const QString& file) {
    if (!namesAFile(file))
        throw Refusal(
            Text::tr("The Lab takes a file that ends in .c or .cpp, and not %1.").arg(file));
    return QFileInfo(file).absoluteFilePath();
}

std::optional<QByteArray> readIfThere(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        return std::nullopt;
    if (!info.isFile()) // a pipe would keep the window waiting
        throw Refusal(Text::tr("%1 is not an ordinary file.").arg(path));
    return readFile(path, largestEditedFile);
}

void writeWithFolder(const QString& path, const QByteArray& contents) {
    if (contents.size() > largestEditedFile) // or it could not be opened again
        throw Refusal(Text::tr("%1 is larger than the limit of %2.")
                          .arg(path, bytesText(double(largestEditedFile))));
    QDir().mkpath(QFileInfo(path).path());
    writeFile(path, contents);
}

} // namespace

LabDocument::LabDocument(QObject* parent) : QObject(parent) {
    m_draftPace.setSingleShot(true);
    m_draftPace.setInterval(700);
    // A write waits for the disk, which the typing must not.
    connect(&m_draftPace, &QTimer::timeout, this, [this] {
        m_background.run([work = draftWork()] {
            work();
            return true;
        }, [](bool) {}, [this](const QString& message) { emit failed(message); });
    });
    connect(&m_follower, &FileFollower::touched, this, [this] {
        try {
            lookAtDisk();
        } catch (const UserError& error) {
            emit failed(error.message());
        }
    });
}

LabDocument::~LabDocument() {
    blockSignals(true);
    try {
        keepDraft();
    } catch (const UserError& error) {
        qWarning("%s", error.what());
    }
}

void LabDocument::open(const QString& file, const QByteArray& starter) {
    const QString path = checkedPath(file);
    const std::optional<QByteArray> onDisk = readIfThere(path);
    keepDraft();
    const std::optional<Draft> draft = Draft::of(path);

    m_path = path;
    m_onDisk = onDisk;
    m_isNew = !onDisk && (!draft || draft->edited != draft->base);
    m_hasDraft = draft.has_value();
    m_base = FileText::of(draft ? draft->base : onDisk.value_or(starter));
    m_file = draft ? FileText::of(draft->edited) : m_base;
    if (onDisk && (!isEdited() || *onDisk == bytes()))
        adopt(*onDisk);
    m_follower.follow(path);
    noteChange();
}

void LabDocument::setText(const QString& text) {
    if (text == m_file.text)
        return;
    m_file.text = text;
    noteChange();
}

LabDocument::State LabDocument::state() const {
    if (!m_onDisk)
        return m_isNew ? State::New : State::Deleted;
    if (*m_onDisk != m_base.bytes())
        return State::Conflict;
    return isEdited() ? State::Edited : State::Saved;
}

void LabDocument::save() {
    lookAtDisk();
    if (state() == State::Conflict)
        throw Refusal(Text::tr("%1 was also saved by another program. Choose which text to keep.")
                          .arg(QFileInfo(m_path).fileName()));
    if (state() == State::Saved)
        return;
    writeWithFolder(m_path, bytes());
    adopt(bytes());
    m_follower.follow(m_path);
    noteChange();
}

void LabDocument::saveAs(const QString& file) {
    const QString path = checkedPath(file);
    if (realPathOf(path) == realPathOf(m_path))
        return save();
    if (Draft::of(path))
        throw Refusal(
            Text::tr("%1 has unsaved text of its own in the Lab. Choose another name.").arg(path));
    writeWithFolder(path, bytes());
    adopt(bytes());
    keepDraft(); // which discards that of the old name
    m_path = path;
    m_follower.follow(path);
    noteChange();
}

QString LabDocument::keepMine() {
    const std::optional<QByteArray> theirs = readIfThere(m_path);
    QString copy = copyBeside("theirs", theirs.value_or(m_onDisk.value_or("")));
    writeWithFolder(m_path, bytes());
    adopt(bytes());
    noteChange();
    return copy;
}

QString LabDocument::takeTheirs() {
    const QByteArray theirs = readFile(m_path, largestEditedFile);
    QString copy = copyBeside("mine", bytes());
    adopt(theirs);
    noteChange();
    return copy;
}

QString LabDocument::copyBeside(const QString& label, const QByteArray& contents) const {
    const QFileInfo info(m_path);
    QString copy = freshName(info.path(), info.completeBaseName() + '-' + label, info.suffix());
    writeFile(copy, contents);
    return copy;
}

void LabDocument::lookAtDisk() {
    if (!isOpen())
        return;
    const std::optional<QByteArray> onDisk = readIfThere(m_path);
    if (onDisk == m_onDisk)
        return;
    m_onDisk = onDisk;
    m_isNew = false;
    const bool follows = onDisk && (!isEdited() || *onDisk == bytes());
    if (follows)
        adopt(*onDisk);
    noteChange();
    if (follows)
        emit savedElsewhere();
}

void LabDocument::adopt(const QByteArray& onDisk) {
    m_onDisk = onDisk;
    m_isNew = false;
    m_file = m_base = FileText::of(onDisk);
}

void LabDocument::noteChange() {
    if (!m_draftPace.isActive())
        m_draftPace.start();
    emit changed();
}

// A draft that this document did not make may be another window's.
std::function<void()> LabDocument::draftWork() {
    const bool hadDraft =
        std::exchange(m_hasDraft, isOpen() && (isEdited() || state() == State::Deleted));
    if (m_hasDraft)
        return [draft = Draft{m_base.bytes(), bytes()}, path = m_path] { draft.keepFor(path); };
    if (hadDraft)
        return [path = m_path] { Draft::discard(path); };
    return [] {};
}

void LabDocument::keepDraft() {
    m_draftPace.stop();
    m_background.finish();
    draftWork()();
}

} // namespace gemmscope
