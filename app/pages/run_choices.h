#pragma once

#include "app/sheets/sheets.h"

namespace gemmscope {

// What the Run page will measure next, and the sheets that change it.
class RunChoices {
public:
    RunChoices(Shell& shell, const QStringList& blasLibraries);

    // The ladder at the usual sizes.
    void reset();
    void setShapes(const QList<NamedShape>& shapes);
    void adopt(const Request& tuned);

    // Without the parameters that no chosen kernel has.
    Request request() const;
    // The kernel to draw while nothing runs, at the largest size.
    Subject preview() const;

    Choice kernelsButton();
    Choice sizesButton();
    Choice typeButton();
    Choice blocksButton();
    Choice tileButton();

private:
    SheetContents kernelsSheet();
    SheetContents sizesSheet();
    SheetContents typeSheet();
    void toggle(const Kernel& kernel);
    const Kernel& tunableKernel() const;
    std::vector<TileShape> offeredTiles() const;

    Shell& m_shell;
    Request m_request;
    const Kernel* m_previewed = nullptr;
};

} // namespace gemmscope
