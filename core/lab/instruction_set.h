#pragma once

#include "kernels/plan/catalogue.h"

#include <QStringList>

namespace gemmscope {

#ifdef __x86_64__
inline constexpr bool isThisMachineX86 = true;
#else
inline constexpr bool isThisMachineX86 = false;
#endif

// What a user's file is written for. They are those of the ladder, in kernels/CMakeLists.txt.
struct InstructionSet {
    enum class Architecture : std::uint8_t { Any, X86, Arm };

    Architecture architecture = Architecture::Any;
    Features needs = {};
    const char* header = ""; // a pattern for one that the file includes,
    const char* names = "";  // and for something in its code
    const char* flags = "";  // that its rungs are compiled with
    const char* macros = ""; // that those define

    // From the simplest to the richest.
    static std::span<const InstructionSet> all();
    // From the <headers> that a file includes, and its code after the preprocessor.
    static const InstructionSet& of(const QStringList& headers, const QString& code);

    bool runsHere() const { return hostFeatures().hasAll(needs) && suits(isThisMachineX86); }
    bool suits(bool isX86) const {
        return architecture != (isX86 ? Architecture::Arm : Architecture::X86);
    }
    Scaling scaling() const;

    // Makes a file take the branches of its #ifs that it would take on such a CPU.
    QStringList flagsToPretend() const;
};

// For all that this CPU has.
QStringList flagsForThisCpu();

bool isHeaderOfIntrinsics(const QString& header);
// Whether it is spelled like an intrinsic, or like one of their types or constants.
bool looksLikeIntrinsic(const QString& name);

} // namespace gemmscope
