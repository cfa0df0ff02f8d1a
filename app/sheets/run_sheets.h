#pragma once

#include "app/sheets/run_choices.h"
#include "app/sheets/sheet.h"

// The sheets that edit the RunChoices, which must outlive them.
namespace gemmscope {

class BlocksPicker;
class Button;
class ButtonGrid;
class SizePicker;

// Lists the kernels that this CPU lacks too, with the reason.
class RunKernelsSheet : public Sheet {
    Q_OBJECT

public:
    RunKernelsSheet(SheetStack& stack, RunChoices& choices);

private:
    void addKernels(ButtonGrid* grid, const QList<const Kernel*>& kernels);
    void showChoices();
    void showFiles();
    void chooseFiles();
    void toggleFile(int number);

    RunChoices& m_choices;
    QHash<QString, Button*> m_buttons; // by the kernel's name
    Button* m_allOrNone;
    ButtonGrid* m_fileButtons = nullptr; // after the first, which adds more
    QStringList m_files;
};

// Sweeps, single sizes, networks and soaks.
class RunSizesSheet : public Sheet {
    Q_OBJECT

public:
    RunSizesSheet(SheetStack& stack, RunChoices& choices);

private:
    void addNetworks();
    void addSoaks();
    void showChoices();
    void chooseShapes(const QList<NamedShape>& shapes);
    void chooseNetwork(int number);
    void readShapeFile(const QString& file);

    RunChoices& m_choices;
    SizePicker* m_sizes;
    ButtonGrid* m_networkButtons = nullptr;
};

// The type, the threads, the kind of core if there are several, and how A and B are stored.
class RunTypeSheet : public Sheet {
    Q_OBJECT

public:
    RunTypeSheet(SheetStack& stack, RunChoices& choices);

private:
    void addThreads();
    void addCoreKinds();
    void addWeights();
    void addForms();

    RunChoices& m_choices;
};

class RunBlocksSheet : public Sheet {
    Q_OBJECT

public:
    RunBlocksSheet(SheetStack& stack, RunChoices& choices);

private:
    void showChoices();

    RunChoices& m_choices;
    BlocksPicker* m_blocks;
};

class RunTileSheet : public Sheet {
    Q_OBJECT

public:
    RunTileSheet(SheetStack& stack, RunChoices& choices);
};

} // namespace gemmscope
