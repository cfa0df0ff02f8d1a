#include "app/inside/compare_sheet.h"

#include "app/inside/subject_buttons.h"
#include "app/widgets/button_grid.h"
#include "app/widgets/label.h"
#include "app/widgets/messages.h"
#include "core/code/source_file.h"
#include "core/request/request.h"
#include "core/text/text.h"

#include <QHBoxLayout>

namespace gemmscope {
namespace {

// For a user's file, three loops and the packed rung of its architecture.
bool areNeighbours(const Kernel& kernel, const Kernel& rung) {
    if (kernel.role() != Role::User)
        return rungBelow(kernel) == &rung || rungBelow(rung) == &kernel;
    const bool isX86 =
        kernel.needs() == Features() ? hostFeatures().has(Feature::Avx2) : kernel.isForX86();
    return rung.type() == kernel.type() &&
           (rung.name == "naive" || rung.name == (isX86 ? "avx2-packed" : "neon-packed"));
}

// The rungs below and above.
QList<Subject> neighboursOf(const Subject& subject) {
    QList<Subject> neighbours;
    for (const Kernel& kernel : catalogue()) {
        if (areNeighbours(*subject.kernel, kernel))
            neighbours << withKernel(subject, kernel, nullptr);
    }
    return neighbours;
}

Subject atSize(Subject subject, Index size) {
    subject.shape = {size, size, size};
    subject.form = Form::NN;
    return subject;
}

} // namespace

Subject usualRivalOf(const Subject& subject) {
    const Subject itself =
        subject.user ? withKernel(subject, kernelNamed("best", subject.kernel->type()), nullptr)
                     : subject;
    return neighboursOf(subject).value(0, itself);
}

CompareSheet::CompareSheet(SheetStack& stack, SubjectModel& first, SubjectModel& second)
    : Sheet(stack, Text::tr("Compare"))
    , m_first(first)
    , m_second(second) {
    const Subject& subject = first.subject();
    auto* pairs = add(new ButtonGrid(look(), ButtonGrid::oneRow, ButtonGrid::NoneChecked));
    for (const Subject& other : neighboursOf(subject)) {
        m_pairs.append({subject, other});
        pairs->add(Text::tr("Beside %1").arg(qs(other.kernel->name)));
    }
    m_pairs.append({atSize(subject, 256), atSize(subject, 257)});
    pairs->add(Text::tr("256 beside 257"));
    connect(pairs, &ButtonGrid::chosen, this, &CompareSheet::choosePair);

    add(new Label(Text::tr("Or choose the second yourself:")));
    auto* row = new QHBoxLayout(add(new QWidget));
    for (Button* button : (new SubjectButtons(stack, second, this))->buttons())
        row->addWidget(button, 1);

    connect(add(new Button(look(), Text::tr("Stop comparing"))), &Button::clicked, this,
            &CompareSheet::stop);
}

void CompareSheet::choosePair(int number) {
    const auto choose = [&] {
        const auto& [one, other] = m_pairs[number];
        if (one.shape != other.shape)
            emit sizesChosen();
        if (one != m_first.subject())
            m_first.setSubject(one);
        m_second.setSubject(other);
    };
    if (attempt(this, choose))
        stack().dismiss();
}

void CompareSheet::stop() {
    stack().dismiss();
    emit stopRequested();
}

} // namespace gemmscope
