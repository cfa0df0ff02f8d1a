#pragma once

#include "kernels/model/instruction.h"

#include <QString>

namespace gemmscope {

QString registerName(const model::Form& form, int number);
int registersOf(const model::Form& form); // how many the hardware has

// As an assembler would write it. `place` stands for the address.
QString assemblyOf(const model::Instruction& instruction, const QString& place);

// What it does, in one sentence.
QString meaningOf(const model::Instruction& instruction);

} // namespace gemmscope
