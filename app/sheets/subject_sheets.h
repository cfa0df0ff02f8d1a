#pragma once

#include "app/sheets/sheet.h"
#include "app/sheets/subject_model.h"
#include "core/request/request.h"

// The three sheets that edit a SubjectModel, which must outlive them.
namespace gemmscope {

class BlocksPicker;
class ButtonGrid;
class SizePicker;
class TilePicker;
class TypePicker;

class SubjectSheet : public Sheet {
    Q_OBJECT

protected:
    SubjectSheet(SheetStack& stack, SubjectModel& model);

    virtual void showSubject() = 0;
    // Drops the parameters that no longer apply. A refusal is shown, and changes nothing.
    void propose(Subject subject);

    SubjectModel& m_model;
};

// The kernel and its type.
class SubjectKernelSheet final : public SubjectSheet {
    Q_OBJECT

public:
    SubjectKernelSheet(SheetStack& stack, SubjectModel& model);

private:
    void showSubject() override;
    void listKernels(ElementType type);
    void chooseType(ElementType type);
    void chooseKernel(int number);
    void chooseFile(int number);

    TypePicker* m_type;
    ButtonGrid* m_fileButtons;
    QList<UserKernel::Shared> m_files;
    ButtonGrid* m_kernelButtons;
    QList<const Kernel*> m_kernels;
};

// The size, and the register tile and blocks if the kernel has them.
class SubjectSizeSheet final : public SubjectSheet {
    Q_OBJECT

public:
    SubjectSizeSheet(SheetStack& stack, SubjectModel& model);

private:
    void showSubject() override;
    void chooseSize(const QList<NamedShape>& shapes);
    void chooseTile(std::optional<TileShape> tile);
    void chooseTuning(const Tuning& tuning);

    SizePicker* m_size;
    TilePicker* m_tile = nullptr;
    BlocksPicker* m_blocks = nullptr;
};

// The modelled CPU and its vector length.
class SubjectCpuSheet final : public SubjectSheet {
    Q_OBJECT

public:
    SubjectCpuSheet(SheetStack& stack, SubjectModel& model);

private:
    void showSubject() override;
    void chooseBoard(int number);
    void chooseLength(int number);

    ButtonGrid* m_boards;
    ButtonGrid* m_lengths;
};

} // namespace gemmscope
