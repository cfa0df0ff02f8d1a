#pragma once

#include "app/lab/workbench.h"
#include "app/sheets/sheet.h"

namespace gemmscope {

// The Lab's sheets. The Workbench must outlive them. Each closes once it has done its work.

class ExercisesSheet : public Sheet {
    Q_OBJECT

public:
    ExercisesSheet(SheetStack& stack, Workbench& bench);

signals:
    void exerciseChosen(const gemmscope::Exercise& exercise);
};

// To be read, or opened as a file of its own. The student's text stays as it is.
class SolutionSheet : public Sheet {
    Q_OBJECT

public:
    SolutionSheet(SheetStack& stack, Workbench& bench, const Exercise& exercise);
};

// Every way to another file, or to another text of this one.
class LabFileSheet : public Sheet {
    Q_OBJECT

public:
    LabFileSheet(SheetStack& stack, Workbench& bench);
};

// Each makes the sheet that asks for what it needs.
Sheet* newFileSheet(SheetStack& stack, Workbench& bench);
Sheet* openFileSheet(SheetStack& stack, Workbench& bench);

class RungsSheet : public Sheet {
    Q_OBJECT

public:
    RungsSheet(SheetStack& stack, Workbench& bench);
};

// Gives back the text of any try.
class TriesSheet : public Sheet {
    Q_OBJECT

public:
    TriesSheet(SheetStack& stack, Workbench& bench);
};

class LabSizeSheet : public Sheet {
    Q_OBJECT

public:
    LabSizeSheet(SheetStack& stack, Workbench& bench);
};

} // namespace gemmscope
