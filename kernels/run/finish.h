#pragma once

#include "kernels/plan/product.h"

// The epilogue, for sums that are in memory and not in a microkernel's registers.
namespace gemmscope {

// C = alpha·sums + beta·C.
void finishFrom(ElementType type, const Product& product, const Operand& sums);

// C = beta·C, which is all that is left when alpha or K is 0. A and B are not read.
void scaleC(ElementType type, const Product& product);

} // namespace gemmscope
