#include "app/sheets/subject_sheets.h"

#include "app/sheets/blocks_picker.h"
#include "app/sheets/size_picker.h"
#include "app/sheets/tile_picker.h"
#include "app/sheets/type_picker.h"
#include "app/widgets/label.h"
#include "app/widgets/messages.h"
#include "core/text/text.h"

namespace gemmscope {

SubjectSheet::SubjectSheet(SheetStack& stack, SubjectModel& model) : Sheet(stack), m_model(model) {
    connect(&model, &SubjectModel::changed, this, &SubjectSheet::showSubject);
    connect(&model, &SubjectModel::failed, this, &SubjectSheet::showSubject);
}

void SubjectSheet::propose(Subject subject) {
    const bool accepted = attempt(this, [&] {
        subject.tuning = applicable(subject.tuning, *subject.kernel, subject.target());
        m_model.setSubject(subject);
    });
    if (!accepted)
        showSubject();
}

SubjectKernelSheet::SubjectKernelSheet(SheetStack& stack, SubjectModel& model)
    : SubjectSheet(stack, model)
    , m_type(add(new TypePicker(look())))
    , m_fileButtons(add(new ButtonGrid(look(), 4)))
    , m_files(model.shelf().kernels())
    , m_kernelButtons(add(new ButtonGrid(look(), 4))) {
    for (const UserKernel::Shared& file : std::as_const(m_files))
        m_fileButtons->add(literalText(file->name()))->setKernel(file->name());
    m_fileButtons->setHidden(m_files.isEmpty());
    connect(m_fileButtons, &ButtonGrid::chosen, this, &SubjectKernelSheet::chooseFile);
    connect(m_type, &TypePicker::typeChosen, this, &SubjectKernelSheet::chooseType);
    connect(m_kernelButtons, &ButtonGrid::chosen, this, &SubjectKernelSheet::chooseKernel);
    showSubject();
}

void SubjectKernelSheet::showSubject() {
    const Kernel* kernel = m_model.subject().kernel;
    if (m_kernels.isEmpty() || m_kernels.front()->type() != kernel->type())
        listKernels(kernel->type());
    setTitle(ideaOf(*kernel));
    m_type->setType(kernel->type());
    m_kernelButtons->setCurrent(m_kernels.indexOf(kernel));
    m_fileButtons->setCurrent(m_files.indexOf(m_model.subject().user));
}

void SubjectKernelSheet::listKernels(ElementType type) {
    m_kernels.clear();
    m_kernelButtons->clear();
    for (const Kernel& kernel : catalogue()) {
        if (kernel.type() == type && kernel.role() != Role::Foreign) {
            m_kernels << &kernel;
            m_kernelButtons->add(qs(kernel.name));
        }
    }
}

void SubjectKernelSheet::chooseType(ElementType type) {
    const Subject subject = m_model.wanted();
    if (type == subject.kernel->type())
        return;
    const Kernel* twin = findKernel(subject.kernel->name, type);
    propose(
        withKernel(subject, twin != nullptr ? *twin : kernelNamed("neon-packed", type), nullptr));
}

void SubjectKernelSheet::chooseKernel(int number) {
    propose(withKernel(m_model.wanted(), *m_kernels[number], nullptr));
}

void SubjectKernelSheet::chooseFile(int number) {
    // It may have been saved since the sheet was opened.
    if (const UserKernel::Shared newest = m_model.shelf().find(m_files[number]->name()))
        m_files[number] = newest;
    propose(withKernel(m_model.wanted(), m_files[number]->kernel(), m_files[number]));
}

SubjectSizeSheet::SubjectSizeSheet(SheetStack& stack, SubjectModel& model)
    : SubjectSheet(stack, model)
    , m_size(add(new SizePicker(stack, {"7x8x3", "8x10x6", "64", "256", "257", "1024", "4096"}))) {
    setTitle(Text::tr("Size and tiles"));
    connect(m_size, &SizePicker::shapesChosen, this, &SubjectSizeSheet::chooseSize);

    const Subject& subject = model.subject();
    if (subject.kernel->tunables().tile) {
        m_tile = add(
            new TilePicker(look(), tilesOf(*subject.kernel, subject.target()), ButtonGrid::oneRow));
        connect(m_tile, &TilePicker::tileChosen, this, &SubjectSizeSheet::chooseTile);
    }
    if (subject.kernel->tunables().blocks) {
        m_blocks = add(new BlocksPicker(stack));
        connect(m_blocks, &BlocksPicker::tuningChosen, this, &SubjectSizeSheet::chooseTuning);
    }
    showSubject();
}

void SubjectSizeSheet::showSubject() {
    const Subject& subject = m_model.subject();
    m_size->setShapes({{subject.shape}});
    if (m_tile != nullptr)
        m_tile->setTile(subject.tuning.tile);
    if (m_blocks != nullptr)
        m_blocks->setTuning(subject.tuning, m_model.timeline().plan());
}

void SubjectSizeSheet::chooseSize(const QList<NamedShape>& shapes) {
    Subject subject = m_model.wanted();
    subject.shape = shapes.front().shape;
    subject.form = Form::NN; // any other came with a measured point, and goes with its size
    subject.packsBOnce = false;
    propose(subject);
}

void SubjectSizeSheet::chooseTile(std::optional<TileShape> tile) {
    Subject subject = m_model.wanted();
    subject.tuning.tile = tile;
    propose(subject);
}

void SubjectSizeSheet::chooseTuning(const Tuning& tuning) {
    Subject subject = m_model.wanted();
    subject.tuning = tuning;
    propose(subject);
}

SubjectCpuSheet::SubjectCpuSheet(SheetStack& stack, SubjectModel& model)
    : SubjectSheet(stack, model) {
    setTitle(Text::tr("Modelled CPU"));
    m_boards = add(new ButtonGrid(look(), 4));
    for (const Board& board : boards()) {
        Button* button = m_boards->add(board.id == "host" ? Text::tr("This machine") : board.name);
        button->setNote(QString::fromStdString(board.core.name));
    }
    add(new Label(Text::tr("The vector length of SVE and SME2, in bits")));
    m_lengths = add(new ButtonGrid(look()));
    for (const int bits : vectorLengthsInBits)
        m_lengths->add(QString::number(bits));

    connect(m_boards, &ButtonGrid::chosen, this, &SubjectCpuSheet::chooseBoard);
    connect(m_lengths, &ButtonGrid::chosen, this, &SubjectCpuSheet::chooseLength);
    showSubject();
}

void SubjectCpuSheet::showSubject() {
    for (int number = 0; number < m_boards->count(); ++number)
        m_boards->button(number)->setChecked(&boards()[number] == m_model.subject().board);
    const int bits = m_model.timeline().scalableBits();
    for (int number = 0; number < m_lengths->count(); ++number)
        m_lengths->button(number)->setChecked(vectorLengthsInBits[number] == bits);
}

void SubjectCpuSheet::chooseBoard(int number) {
    Subject subject = m_model.wanted();
    subject.board = &boards()[number];
    propose(subject);
}

void SubjectCpuSheet::chooseLength(int number) {
    Subject subject = m_model.wanted();
    subject.vectorBits = vectorLengthsInBits[number];
    propose(subject);
}

} // namespace gemmscope
