#pragma once

#include "core/lab/exercise.h"

#include <QSettings>

namespace gemmscope {

// A student's way through the exercises: where their files lie, which are done, and how many hints
// have been seen. It is remembered, and so is the file that was open last.
class Course {
public:
    Course();

    static QString fileOf(const Exercise& exercise);
    static const Exercise* exerciseIn(const QString& file); // null for any other file
    static Exercise::Track trackOf(const Exercise& exercise);
    static int numberOf(const Exercise& exercise); // from 1
    static const Exercise* after(const Exercise& exercise);

    bool isDone(const Exercise& exercise) const;
    void markDone(const Exercise& exercise);
    int hintsSeen(const Exercise& exercise) const;
    void seeNextHint(const Exercise& exercise);

    QString lastFile() const { return m_settings.value("last-file").toString(); }
    void setLastFile(const QString& file) { m_settings.setValue("last-file", file); }

private:
    QSettings m_settings;
};

} // namespace gemmscope
