#pragma once

#include "core/explain/trace.h"

#include <QHash>
#include <QStringList>

namespace gemmscope {

// What the source of a rung calls each value of a trace: `c1`, `row[2]`, `sum[3][0]`, or for a
// value that is loaded inside an argument, `a[1][p]`.
//
// An array's subscripts are loop counters, which the model does not see. They follow from the order
// in which its line makes the values, since the ladder fills its arrays from the first element on.
class VariableNames {
public:
    // `sumsPerRow` is the last extent of an array of sums that has two.
    VariableNames(const Trace& trace, int sumsPerRow);

    // Empty in all tuned code, and for what plain loops do not name.
    QString of(model::Value value) const;

private:
    // One call of an intrinsic in the source, or one piece of plain arithmetic.
    struct Site {
        QString variable;   // that its result is assigned to
        int subscripts = 0; // of that
        QString operand;    // what it reads, for a load
        int runs = 0;       // in the whole trace
    };

    Site describe(const Instruction& instruction);
    QString lineOf(const Instruction& instruction);
    const Site& siteOf(int step) const { return m_sites[m_siteOfStep[step]]; }
    QString variableAt(int step) const;
    QString asWritten(model::Value value) const;
    QString argumentFor(model::Value value) const;

    const Trace& m_trace;
    int m_sumsPerRow;
    QHash<QString, QStringList> m_files;
    QList<Site> m_sites;
    QList<qsizetype> m_siteOfStep;
    QList<int> m_runOfStep; // how often its site had run before
};

} // namespace gemmscope
