#include "app/system/platform.h"
#include "tests/support/fake_machine.h"
#include "tests/support/qt.h"

namespace gemmscope {
namespace {

TEST(Platform, IsTheDesktopsOrTheBoardsOwnAndNeverVnc) {
    const FakeMachine board({{cortexA72, 1800}});
    const QString root = QString::fromStdString(board.root());
    QProcessEnvironment environment;
    EXPECT_TRUE(isRefused([&] { choosePlatform(environment, root); }, {"/dev/fb0", "bench"}));
    board.write("dev/dri/card1", "");
    EXPECT_EQ(choosePlatform(environment, root), "eglfs");
    board.write("dev/fb0", "");
    EXPECT_EQ(choosePlatform(environment, root), "linuxfb");
    environment.insert("DISPLAY", ":0");
    EXPECT_EQ(choosePlatform(environment, root), "xcb");
}

} // namespace
} // namespace gemmscope
