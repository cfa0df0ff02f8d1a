#include "core/machine/machine.h"

#include <QApplication>
#include <QTemporaryDir>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    gemmscope::useOneHeap();
    testing::InitGoogleTest(&argc, argv);
    const QTemporaryDir home; // so that no test touches the user's files
    qputenv("HOME", home.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    for (const char* name :
         {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "LANGUAGE", "DISPLAY", "WAYLAND_DISPLAY"})
        qunsetenv(name);
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
