#include "app/sheets/run_sheets.h"

#include "app/sheets/blocks_picker.h"
#include "app/sheets/file_sheet.h"
#include "app/sheets/sheet_stack.h"
#include "app/sheets/size_picker.h"
#include "app/sheets/tile_picker.h"
#include "app/sheets/type_picker.h"
#include "app/widgets/messages.h"
#include "app/window/session.h"
#include "core/charts/networks.h"
#include "core/request/shape_file.h"
#include "core/text/text.h"

#include <bit>

namespace gemmscope {

RunKernelsSheet::RunKernelsSheet(SheetStack& stack, RunChoices& choices)
    : Sheet(stack)
    , m_choices(choices) {
    const Request& chosen = choices.chosen();
    const bool offersBlas = !choices.session().isKiosk() || !chosen.blasLibraries.isEmpty();
    QList<const Kernel*> runnable;
    QList<const Kernel*> lacking;
    QList<const Kernel*> tuned;
    for (const Kernel& kernel : catalogue()) {
        if (kernel.type() != chosen.type || (kernel.role() == Role::Foreign && !offersBlas))
            continue;
        const bool runs = kernel.runsOn(Target::host());
        if (kernel.role() != Role::Tuned)
            (runs ? runnable : lacking) << &kernel;
        else if (runs) // otherwise its rung already says what the CPU lacks
            tuned << &kernel;
    }

    auto* grid = add(new ButtonGrid(look(), 4, ButtonGrid::AnyChecked));
    addKernels(grid, runnable);
    m_allOrNone = grid->add();
    m_allOrNone->setCheckable(false);
    setRole(m_allOrNone, "tab");
    addKernels(grid, lacking + tuned);
    if (!choices.session().isKiosk()) {
        m_fileButtons = add(new ButtonGrid(look(), 4, ButtonGrid::AnyChecked));
        m_fileButtons->add(Text::tr("Add your files…"))->setCheckable(false);
        connect(m_fileButtons, &ButtonGrid::chosen, this, &RunKernelsSheet::toggleFile);
    }

    connect(m_allOrNone, &Button::clicked, &choices, &RunChoices::toggleWholeLadder);
    connect(&choices, &RunChoices::changed, this, &RunKernelsSheet::showChoices);
    showChoices();
}

void RunKernelsSheet::addKernels(ButtonGrid* grid, const QList<const Kernel*>& kernels) {
    for (const Kernel* kernel : kernels) {
        const QString name = qs(kernel->name);
        Button* button = grid->add(name);
        button->setNote(whyUnavailable(*kernel));
        if (kernel->runsOn(Target::host()))
            button->setKernel(name);
        else
            setRole(button, "faded");
        connect(button, &Button::clicked, this, [this, kernel] { m_choices.toggle(*kernel); });
        m_buttons.insert(name, button);
    }
}

void RunKernelsSheet::showChoices() {
    const Kernel& previewed = *m_choices.preview().kernel;
    setTitle(qs(previewed.name) + ": " + ideaOf(previewed));
    for (const auto& [name, button] : m_buttons.asKeyValueRange())
        button->setChecked(m_choices.chosen().kernels.contains(name));
    m_allOrNone->setText(m_choices.hasWholeLadder() ? Text::tr("Choose none")
                                                    : Text::tr("Choose all"));
    if (m_fileButtons != nullptr)
        showFiles();
}

// A file keeps its button while the sheet is open, so that none moves under a finger.
void RunKernelsSheet::showFiles() {
    const Request& chosen = m_choices.chosen();
    for (const UserKernel::Shared& kernel : chosen.userKernels) {
        if (!m_files.contains(kernel->name())) {
            m_files << kernel->name();
            m_fileButtons->add(literalText(kernel->name()))->setKernel(kernel->name());
        }
    }
    for (int number = 1; const QString& name : std::as_const(m_files)) {
        const UserKernel::Shared kernel = chosen.userKernel(name);
        Button* button = m_fileButtons->button(number++);
        button->setChecked(chosen.kernels.contains(name));
        button->setNote(!kernel                                  ? Text::tr("does not build")
                        : !kernel->runsHere()                    ? Text::tr("only on the model")
                        : kernel->kernel().type() != chosen.type ? typeName(kernel->kernel().type())
                                                                 : QString());
        setRole(button, canBeTimed(kernel, chosen.type) ? "" : "faded");
    }
    const int builds = m_choices.session().shelf().buildsToCome();
    m_fileButtons->button(0)->setNote(builds > 0 ? Text::tr("building %1…").arg(builds)
                                                 : Text::tr("C or C++"));
}

void RunKernelsSheet::toggleFile(int number) {
    if (number == 0)
        return chooseFiles();
    const UserKernel::Shared kernel = m_choices.chosen().userKernel(m_files[number - 1]);
    if (canBeTimed(kernel, m_choices.chosen().type))
        m_choices.toggle(kernel->kernel());
    else
        showFiles();
}

void RunKernelsSheet::chooseFiles() {
    const QList<UserKernel::Shared>& known = m_choices.chosen().userKernels;
    auto* files =
        new FileSheet(stack(), {"*.c", "*.cpp"},
                      known.isEmpty() ? QString() : QFileInfo(known.back()->source().path).path());
    files->offerAll();
    connect(files, &FileSheet::fileChosen, this, [this, files](const QString& file) {
        attempt(this, [&] { m_choices.addFile(file); });
        if (stack().isOnTop(files))
            stack().back();
    });
    stack().push(files);
}

RunSizesSheet::RunSizesSheet(SheetStack& stack, RunChoices& choices)
    : Sheet(stack, Text::tr("Sizes"))
    , m_choices(choices) {
    const bool isKiosk = choices.session().isKiosk();
    m_sizes = add(new SizePicker(stack, {RunChoices::usualSweep, isKiosk ? "64..2048" : "64..4096",
                                         "248..264:1", "4..64:4", RunChoices::ladderSize(), "256",
                                         "100x37x512"}));
    addNetworks();
    if (!isKiosk)
        addSoaks();
    connect(m_sizes, &SizePicker::shapesChosen, this, &RunSizesSheet::chooseShapes);
    connect(&choices, &RunChoices::changed, this, &RunSizesSheet::showChoices);
    showChoices();
}

void RunSizesSheet::addNetworks() {
    m_networkButtons = add(new ButtonGrid(look(), int(Network::all().size()) + 1));
    for (const Network& network : Network::all())
        m_networkButtons->add(network.title());
    if (!m_choices.session().isKiosk())
        m_networkButtons->add(Text::tr("CSV file…"));
    connect(m_networkButtons, &ButtonGrid::chosen, this, &RunSizesSheet::chooseNetwork);
}

void RunSizesSheet::addSoaks() {
    auto* soaks = add(new ButtonGrid(look()));
    for (const int minutes : {0, 1, 10, 60}) {
        const double seconds = 60.0 * minutes;
        Button* button = soaks->add(minutes == 0 ? Text::tr("Run once")
                                                 : Text::tr("Soak for %1 min").arg(minutes));
        button->setChecked(seconds == m_choices.chosen().soakSeconds);
        connect(button, &Button::clicked, this,
                [this, seconds] { m_choices.setSoakSeconds(seconds); });
    }
}

void RunSizesSheet::showChoices() {
    const QList<NamedShape>& shapes = m_choices.chosen().shapes;
    m_sizes->setShapes(shapes);
    const auto network = std::ranges::find(Network::all(), shapes, &Network::layers);
    m_networkButtons->setCurrent(
        network == Network::all().end() ? -1 : network - Network::all().begin());
}

void RunSizesSheet::chooseShapes(const QList<NamedShape>& shapes) {
    if (!attempt(this, [&] { m_choices.setShapes(shapes); }))
        showChoices();
}

void RunSizesSheet::chooseNetwork(int number) {
    if (number < Network::all().size()) {
        if (!attempt(this, [&] { m_choices.setNetwork(Network::all()[number].layers); }))
            showChoices();
        return;
    }
    showChoices(); // nothing has changed yet
    auto* files = new FileSheet(stack(), {"*.csv", "*.tsv", "*.txt"});
    connect(files, &FileSheet::fileChosen, this, &RunSizesSheet::readShapeFile);
    stack().push(files);
}

void RunSizesSheet::readShapeFile(const QString& file) {
    attempt(this, [&] {
        const ShapeFile read = readShapes(file);
        m_choices.setNetwork(read.shapes);
        stack().back();
        if (!read.notes.isEmpty())
            showMessage(this, read.notes.join(' '));
    });
}

RunTypeSheet::RunTypeSheet(SheetStack& stack, RunChoices& choices)
    : Sheet(stack, Text::tr("Type, threads and weights"))
    , m_choices(choices) {
    auto* type = add(new TypePicker(look()));
    type->setType(choices.chosen().type);
    connect(type, &TypePicker::typeChosen, &choices, &RunChoices::setType);
    addThreads();
    if (Topology::host().kinds.size() > 1)
        addCoreKinds();
    addWeights();
    addForms();
}

void RunTypeSheet::addWeights() {
    auto* grid = add(new ButtonGrid(look(), ButtonGrid::oneRow, ButtonGrid::AnyChecked));
    const auto addSwitch = [&](bool Weights::* aspect, const QString& name, const QString& note) {
        Button* button = grid->add(name);
        button->setNote(note);
        button->setChecked(m_choices.chosen().weights.*aspect);
        connect(button, &Button::clicked, this, [this, aspect](bool checked) {
            Weights weights = m_choices.chosen().weights;
            weights.*aspect = checked;
            m_choices.setWeights(weights);
        });
    };
    addSwitch(&Weights::packed, Text::tr("Weights packed once"),
              Text::tr("B is packed outside the time"));
    addSwitch(&Weights::cold, Text::tr("Cold weights"), Text::tr("B comes from memory"));
}

void RunTypeSheet::addForms() {
    auto* grid = add(new ButtonGrid(look(), 5));
    const auto addForm = [&](std::optional<Form> form, const QString& note) {
        Button* button = grid->add(form ? nameOf(*form) : Text::tr("As listed"));
        button->setNote(note);
        button->setChecked(form == m_choices.form());
        connect(button, &Button::clicked, this, [this, form] { m_choices.setForm(form); });
    };
    addForm(std::nullopt, Text::tr("each its own"));
    addForm(Form::NN, Text::tr("none transposed"));
    addForm(Form::NT, Text::tr("%1 transposed").arg("B"));
    addForm(Form::TN, Text::tr("%1 transposed").arg("A"));
    addForm(Form::TT, Text::tr("both transposed"));
}

void RunTypeSheet::addThreads() {
    const int usable = Topology::host().usableThreads;
    auto* grid = add(new ButtonGrid(look(), usable > 4 ? 4 : ButtonGrid::oneRow));
    for (int count = 1; count <= usable; ++count) {
        if (count > 4 && count != 6 && count != usable && !std::has_single_bit(unsigned(count)))
            continue;
        Button* button = grid->add(threadsText(count));
        button->setChecked(count == m_choices.chosen().threads);
        connect(button, &Button::clicked, this, [this, count] { m_choices.setThreads(count); });
    }
}

void RunTypeSheet::addCoreKinds() {
    auto* grid = add(new ButtonGrid(look()));
    for (const CoreKind& kind : Topology::host().kinds)
        grid->add(QString::fromStdString(kind.name));
    grid->setCurrent(m_choices.chosen().coreKind);
    connect(grid, &ButtonGrid::chosen, &m_choices, &RunChoices::setCoreKind);
}

RunBlocksSheet::RunBlocksSheet(SheetStack& stack, RunChoices& choices)
    : Sheet(stack)
    , m_choices(choices)
    , m_blocks(add(new BlocksPicker(stack))) {
    connect(m_blocks, &BlocksPicker::tuningChosen, &choices, &RunChoices::setTuning);
    connect(&choices, &RunChoices::changed, this, &RunBlocksSheet::showChoices);
    showChoices();
}

void RunBlocksSheet::showChoices() {
    const Subject preview = m_choices.preview();
    setTitle(Text::tr("Cache blocks, shown for %1").arg(qs(preview.kernel->name)));
    m_blocks->setTuning(preview.tuning, preview.plan());
}

RunTileSheet::RunTileSheet(SheetStack& stack, RunChoices& choices)
    : Sheet(stack, Text::tr("Register tile mr × nr, for the kernels that have it")) {
    auto* tiles = add(new TilePicker(look(), choices.offeredTiles(), 4));
    tiles->setTile(choices.chosen().tuning.tile);
    connect(tiles, &TilePicker::tileChosen, &choices, &RunChoices::setTile);
}

} // namespace gemmscope
