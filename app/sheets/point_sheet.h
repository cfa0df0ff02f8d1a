#pragma once

#include "app/sheets/sheet.h"
#include "core/explain/views.h"
#include "core/lab/user_kernel.h"
#include "core/results/result.h"

namespace gemmscope {

// The verdict on one point, its evidence, and the way to the view that shows its cause.
class PointSheet : public Sheet {
    Q_OBJECT

public:
    // A point of a user's file leads nowhere without its kernel, since a name is never built.
    PointSheet(SheetStack& stack, const Result& result, const UserKernel::Shared& user,
               bool offersLab);

signals:
    void insideRequested(const gemmscope::Subject& subject, gemmscope::View view);
    void labRequested(const gemmscope::Kernel& kernel, const gemmscope::UserKernel::Shared& user);

private:
    void lookInside();

    Result m_result;
    UserKernel::Shared m_user;
    const Kernel* m_kernel; // null if this program has none of that name
};

} // namespace gemmscope
