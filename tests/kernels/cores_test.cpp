#include "kernels/cpu/cores.h"

#include <gtest/gtest.h>

#include <set>

namespace gemmscope {
namespace {

TEST(Cores, AreNamedWhateverTheirRevision) {
    EXPECT_EQ(coreName(0x410fd083), "Cortex-A72");
    EXPECT_EQ(coreName(0x414fd0b1), "Cortex-A76");
    EXPECT_EQ(coreName(0x410fd4f0), "Neoverse-V2");
    EXPECT_EQ(coreName(0x410fd8c0), "C1-Ultra");
    EXPECT_EQ(coreName(0x611f0530), "Apple M4 P-core");
    EXPECT_EQ(coreName(0x512f0011), "Oryon");
}

TEST(Cores, ThatAreNotInTheTableAreNamedByMakerAndPart) {
    EXPECT_EQ(coreName(0), "");
    EXPECT_EQ(coreName(midrOf(0x41, 0xd99)), "Arm 0xd99");
    EXPECT_EQ(coreName(midrOf(0x61, 0)), "Apple 0x000");
    EXPECT_EQ(coreName(midrOf(0x48, 0xd03)), "HiSilicon 0xd03"); // Arm's 0xd03 is the A53
    EXPECT_EQ(coreName(midrOf(0x0a, 0x051)), "CPU 0x0a 0x051");
}

TEST(Cores, NeverShareAName) {
    std::set<std::string> names;
    for (const std::uint32_t implementer : {0x41, 0x48, 0x51, 0x61, 0x70, 0x71}) {
        for (std::uint32_t part = 0; part <= 0xfff; ++part) {
            const std::string name = coreName(midrOf(implementer, part));
            EXPECT_TRUE(names.insert(name).second) << name;
        }
    }
}

TEST(Cores, ThatAreLittleAreInOrder) {
    for (const std::uint32_t part : {0xd03, 0xd04, 0xd05, 0xd46, 0xd80, 0xd8a})
        EXPECT_TRUE(coreDesign(midrOf(0x41, part)).inOrder) << coreName(midrOf(0x41, part));
    for (const std::uint32_t part : {0xd08, 0xd0b, 0xd47, 0xd81, 0xd8b, 0xd99})
        EXPECT_FALSE(coreDesign(midrOf(0x41, part)).inOrder) << coreName(midrOf(0x41, part));
    EXPECT_TRUE(coreDesign(midrOf(0x51, 0x805)).inOrder);
    EXPECT_FALSE(coreDesign(midrOf(0x61, 0x052)).inOrder); // Apple's E-cores are not
}

} // namespace
} // namespace gemmscope
