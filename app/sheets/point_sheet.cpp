#include "app/sheets/point_sheet.h"

#include "app/widgets/button_grid.h"
#include "app/widgets/label.h"
#include "core/text/text.h"
#include "core/verdict/look_inside.h"
#include "core/verdict/verdict_text.h"

namespace gemmscope {

PointSheet::PointSheet(SheetStack& stack, const Result& result, const UserKernel::Shared& user,
                       bool offersLab)
    : Sheet(stack)
    , m_result(result)
    , m_user(user)
    , m_kernel(user ? &user->kernel() : findKernel(result.kernel.toStdString(), result.type)) {
    const QStringList names{result.name(), problemText(result.problem),
                            result.problem.name.left(60)};
    setTitle(names.join("  "));
    if (result.verdict)
        add(new Label(verdictText(result)));
    if (m_kernel != nullptr && m_kernel->role() != Role::Foreign) {
        auto* ways = add(new ButtonGrid(look(), ButtonGrid::oneRow, ButtonGrid::NoneChecked));
        Button* button = ways->add(Text::tr("Look inside"));
        setRole(button, "primary");
        connect(button, &Button::clicked, this, &PointSheet::lookInside);
        if (offersLab && (user || m_kernel->role() == Role::Rung))
            connect(ways->add(Text::tr("Open in the Lab")), &Button::clicked, this,
                    [this] { emit labRequested(*m_kernel, m_user); });
    }
    add(new Label((QStringList(result.details()) + evidenceOf(result)).join('\n'), "note"));
}

void PointSheet::lookInside() {
    Subject subject = subjectOf(m_result, *m_kernel);
    subject.user = m_user;
    emit insideRequested(subject,
                         m_result.verdict ? viewThatShows(m_result.verdict->cause) : View::Tiles);
}

} // namespace gemmscope
