#pragma once

#include "core/measure/control.h"

namespace gemmscope {

// Every kernel of the request at every shape, shape by shape.
void runRace(const Request& request, Control& control, const Listener& listener);

// For the roofline. Empty if stopped.
QList<Bandwidth> measureBandwidths(const Request& request, const Control& control);

} // namespace gemmscope
