#include "app/sheets/tune_sheets.h"

#include "app/sheets/size_picker.h"
#include "app/sheets/type_picker.h"
#include "app/widgets/messages.h"
#include "core/text/text.h"

namespace gemmscope {

TuneKernelSheet::TuneKernelSheet(SheetStack& stack, TuneChoices& choices)
    : Sheet(stack, Text::tr("Kernel"))
    , m_choices(choices) {
    auto* type = add(new TypePicker(look()));
    type->setType(choices.request().type);
    m_kernelButtons = add(new ButtonGrid(look(), 3));
    connect(type, &TypePicker::typeChosen, this, &TuneKernelSheet::chooseType);
    connect(m_kernelButtons, &ButtonGrid::chosen, this, &TuneKernelSheet::chooseKernel);
    listKernels();
}

void TuneKernelSheet::listKernels() {
    m_kernels = m_choices.offeredKernels();
    m_kernelButtons->clear();
    for (const QString& name : std::as_const(m_kernels))
        m_kernelButtons->add(literalText(name))->setKernel(name);
    m_kernelButtons->setCurrent(m_kernels.indexOf(m_choices.request().kernels.front()));
}

void TuneKernelSheet::chooseType(ElementType type) {
    m_choices.setType(type);
    listKernels();
}

void TuneKernelSheet::chooseKernel(int number) {
    m_choices.setKernel(m_kernels[number]);
}

TuneSizeSheet::TuneSizeSheet(SheetStack& stack, TuneChoices& choices)
    : Sheet(stack, Text::tr("Size"))
    , m_choices(choices)
    , m_size(add(new SizePicker(
          stack, {"128", "256", "512", "1024", "2048", "196x512x512", "3136x128x64"}))) {
    m_size->setShapes(choices.request().shapes);
    connect(m_size, &SizePicker::shapesChosen, this, &TuneSizeSheet::chooseSize);
}

void TuneSizeSheet::chooseSize(const QList<NamedShape>& shapes) {
    attempt(this, [&] { m_choices.setShape(shapes.front().shape); });
    m_size->setShapes(m_choices.request().shapes);
}

TuneTimeSheet::TuneTimeSheet(SheetStack& stack, TuneChoices& choices)
    : Sheet(stack, Text::tr("Time to search")) {
    auto* times = add(new ButtonGrid(look()));
    for (const double seconds : {5, 20, 60, 180}) {
        Button* button = times->add(secondsText(seconds));
        button->setChecked(seconds == choices.options().seconds);
        connect(button, &Button::clicked, &choices,
                [&choices, seconds] { choices.setSeconds(seconds); });
    }
}

} // namespace gemmscope
