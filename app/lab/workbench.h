#pragma once

#include "app/lab/course.h"
#include "app/lab/goal.h"
#include "app/lab/lab_document.h"
#include "app/lab/lab_job.h"
#include "app/lab/tries_chart.h"

namespace gemmscope {

// The Lab without its widgets: the open file, what is known of it, and its tries. It alone decides
// when code is built, which is when the user names a file or saves it. What opens or saves throws a
// UserError if it cannot.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench(Session& session, QStringList compilerFlags, QObject* parent = nullptr);

    LabDocument& document() { return m_document; }
    const LabDocument& document() const { return m_document; }
    Course& course() { return m_course; }
    const Exercise* exercise() const { return m_exercise; } // null for any other file

    // The last file, or else the first exercise. It builds nothing, and writes no file.
    void resume();
    // Each runs the file too, unless it has unsaved text. A new one is written first.
    void open(const QString& file);
    // The file that was built. If it has gone since, it starts from the text that it had.
    void openFileOf(const UserKernel& kernel);
    void openCopyOf(const Kernel& rung);
    void openSolutionOf(const Exercise& exercise);

    void saveAndRun();
    void saveAsAndRun(const QString& file);
    void stop() { m_job.stop(); }
    // Also runs the text of the report again. Throws a Refusal.
    void setShape(Shape shape);
    void setMayInterrupt(bool may) { m_job.setMayInterrupt(may); }

    // The text until now is kept among the tries.
    void replaceText(const QString& text);
    // Those that the file has had.
    QList<Try> tries() const { return m_tries.value(m_document.path()).all(); }

    const LabReport& report() const { return m_job.report(); }
    void retranslate() { m_job.retranslate(); }
    // Whether the text has changed since the report's.
    bool isStale() const;
    std::optional<Goal> goal() const;
    TriesChart chart() const;

signals:
    // Another file, or the same one anew.
    void opened(bool isAnotherFile);
    // The report, or whether it is stale.
    void reportChanged();
    void failed(const QString& message);

private:
    void load(const QString& file, const QByteArray& starter);
    void followPath();
    void runIfSaved();
    void openCopy(const QString& name, const QByteArray& contents);
    void run();
    void followText();
    void followReport();

    Session& m_session;
    QStringList m_flags;
    Course m_course;
    LabDocument m_document;
    const Exercise* m_exercise = nullptr;
    LabJob::Order m_order;
    QHash<QString, Tries> m_tries; // by the file
    bool m_wasStale = false;       // at the last reportChanged()
    LabJob m_job;
};

} // namespace gemmscope
