#pragma once

#include "app/lab/draft.h"
#include "app/lab/file_follower.h"
#include "app/lab/file_text.h"
#include "app/system/background.h"

namespace gemmscope {

// The file that is open in the Lab. It follows what other editors save, and neither loses an edit
// nor writes over one: unsaved text is kept as a Draft, and a conflict waits for the user.
// Whatever throws a UserError has changed nothing.
class LabDocument : public QObject {
    Q_OBJECT

public:
    explicit LabDocument(QObject* parent = nullptr);
    ~LabDocument() override;

    // With its draft, if it has one. If there is no such file, the text is the starter.
    void open(const QString& file, const QByteArray& starter);
    bool isOpen() const { return !m_path.isEmpty(); }
    const QString& path() const { return m_path; }

    const QString& text() const { return m_file.text; }
    QByteArray bytes() const { return m_file.bytes(); }
    bool hasRawBytes() const { return m_file.hasRawBytes(); }
    void setText(const QString& text);
    // As the file had it before the editing.
    const QString& savedText() const { return m_base.text; }

    enum class State : std::uint8_t {
        Saved,
        Edited,
        New,      // it has never been on the disk
        Deleted,  // by somebody else
        Conflict, // it was edited here, and saved elsewhere
    };
    State state() const;

    // Refuses in a conflict.
    void save();
    // Replaces any file of that name.
    void saveAs(const QString& file);

    // Each ends a conflict, and returns the new file in which the other text is kept.
    QString keepMine();
    QString takeTheirs();

    // Some file systems tell of no changes, so a page also asks when the user comes back to it.
    void lookAtDisk();
    // At once. Otherwise that happens within a second of an edit.
    void keepDraft();

signals:
    // The path, the text or the state.
    void changed();
    // The text is now what another editor saved.
    void savedElsewhere();
    void failed(const QString& message);

private:
    bool isEdited() const { return m_file.text != m_base.text; }
    void adopt(const QByteArray& onDisk);
    QString copyBeside(const QString& label, const QByteArray& contents) const;
    void noteChange();
    std::function<void()> draftWork();

    QString m_path;
    FileText m_file;
    FileText m_base;
    std::optional<QByteArray> m_onDisk; // when it was last looked at
    bool m_isNew = false;
    bool m_hasDraft = false;
    FileFollower m_follower;
    QTimer m_draftPace;
    Background m_background;
};

} // namespace gemmscope
