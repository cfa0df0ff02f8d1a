#pragma once

#include "kernels/plan/catalogue.h"

#include <QString>

namespace gemmscope {

// A rung's file as a user's, which is built just as the rung was. Its lines keep their numbers.
QByteArray labCopyOf(const Kernel& rung);
QString fileNameOfLabCopy(const Kernel& rung); // such as my-neon-packed-u8.cpp

} // namespace gemmscope
