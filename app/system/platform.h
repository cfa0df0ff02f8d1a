#pragma once

#include <QProcessEnvironment>

namespace gemmscope {

// The Qt platform for the window: the desktop's, or else the board's own screen. Never vnc, which
// Qt would offer with no password. Throws a Refusal that says what is missing. `root` is "/", or a
// copy of /dev.
QString choosePlatform(const QProcessEnvironment& environment, const QString& root = "/");

// What would spoil the window without stopping it: no input, or no font. Needs the application.
QStringList platformWarnings();

} // namespace gemmscope
