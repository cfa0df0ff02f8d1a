#include "core/code/operation.h"

#include "core/code/statement.h"

namespace gemmscope {
namespace {

// Results have four bytes, unless they are doubles.
int lanesOfProduct(const Operation& product, const Statement& statement, bool isX86) {
    const QString& mnemonic = statement.mnemonic;
    const QString result = statement.operands.value(0);
    const bool isFloat = product.work == Operation::Work::FloatMultiply ||
                         product.work == Operation::Work::FloatMultiplyAdd;
    if (isFloat &&
        (isX86 ? mnemonic.endsWith("ss") || mnemonic.endsWith("sd") : !result.contains('.')))
        return 1;
    const bool isDouble = isFloat && (isX86 ? mnemonic : result).endsWith('d');
    return product.bytes / (isDouble ? 8 : 4);
}

} // namespace

MachineInstruction::Kind Operation::kind() const {
    if (multiplies())
        return MachineInstruction::Multiply;
    switch (memory) {
    case Memory::Load: return MachineInstruction::Load;
    case Memory::Store: return MachineInstruction::Store;
    case Memory::Prefetch: return MachineInstruction::Prefetch;
    case Memory::None: break;
    }
    return MachineInstruction::Other;
}

Operation Operation::of(const QString& text, bool isX86) {
    const Statement statement(text);
    Operation operation = isX86 ? x86Operation(statement) : armOperation(statement);
    if (operation.multiplies())
        operation.lanes = lanesOfProduct(operation, statement, isX86);
    return operation;
}

MachineInstruction machineInstruction(const QString& text, bool isX86) {
    const Operation operation = Operation::of(text, isX86);
    return {.text = text,
            .kind = operation.kind(),
            .result = operation.writes.value(0).name,
            .file = {}};
}

} // namespace gemmscope
