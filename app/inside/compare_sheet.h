#pragma once

#include "app/sheets/sheet.h"
#include "app/sheets/subject_model.h"

namespace gemmscope {

// Chooses the second of two subjects: one of the usual pairs, or any other.
class CompareSheet : public Sheet {
    Q_OBJECT

public:
    // The models must outlive it.
    CompareSheet(SheetStack& stack, SubjectModel& first, SubjectModel& second);

signals:
    // Just before two sizes are set, which differ in the cache.
    void sizesChosen();
    void stopRequested();

private:
    void choosePair(int number);
    void stop();

    SubjectModel& m_first;
    SubjectModel& m_second;
    QList<std::pair<Subject, Subject>> m_pairs;
};

// What a subject is first set beside: the rung below it, or else the one above, or else itself.
// It is never a user's kernel.
Subject usualRivalOf(const Subject& subject);

} // namespace gemmscope
