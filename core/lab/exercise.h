#pragma once

#include "kernels/plan/shape.h"

#include <QJsonObject>
#include <QStringList>

namespace gemmscope {

// One step of the Lab's course, for one instruction set. They are data, in resources/exercises.
class Exercise {
public:
    enum class Track : std::uint8_t { Arm, X86 };
    static Track trackOfThisMachine();
    static const QList<Exercise>& all(Track track); // in the order of the course

    QString id() const { return m_id; } // the same in both tracks

    // In the language of now.
    QString title() const;
    QString task() const;
    QStringList hints() const; // each gives away more than the one before

    QString fileName() const; // for the student's copy
    QByteArray starter() const;
    QByteArray solution() const;

    // The goal: right, and at this size so large a share of the speed that the solution is measured
    // to have here. Where this CPU cannot run it, being right is the goal.
    Shape shape() const;
    double shareOfSolution() const;
    bool mustBeRightAtAnySize() const; // otherwise only at that size

private:
    Exercise(const QString& path, Track track);
    static QList<Exercise> readAll(Track track);
    QString worded(const QJsonValue& translations) const;

    QString m_id;
    Track m_track;
    QJsonObject m_json;
    QJsonObject m_words; // of the track, for each {name} in a text
};

} // namespace gemmscope
