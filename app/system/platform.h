#pragma once

#include <QProcessEnvironment>

namespace gemmscope {

struct Platform {
    QString name;        // for QT_QPA_PLATFORM
    QString device = {}; // what it will draw on, if that is known and is the board's own screen
    QByteArray kmsConfig = {}; // if not empty, the contents of a file for QT_QPA_EGLFS_KMS_CONFIG
};

// The Qt platform for the window: the one in QT_QPA_PLATFORM, or else the desktop's, or else the
// board's own screen. Never vnc unasked, which Qt would offer with no password. Throws a Refusal
// that says what is missing. `root` is "/", or a copy of /dev and /sys.
Platform choosePlatform(const QProcessEnvironment& environment, const QString& root = "/");

// Whether the window has the board's own screen, with no desktop. Needs the application.
bool isOnConsole();

// What would spoil the window without stopping it: no input, or no font. Needs the application.
QStringList platformWarnings();

} // namespace gemmscope
