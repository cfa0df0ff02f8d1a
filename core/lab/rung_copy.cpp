#include "core/lab/rung_copy.h"

#include "core/code/source_file.h"
#include "core/lab/survey.h"

namespace gemmscope {

QByteArray labCopyOf(const Kernel& rung) {
    QString text = sourceText(qs(rung.code.file));
    // See rung_flags in kernels.cmake.
    if (qs(rung.code.file).contains("/naive"))
        text += QString("\n// %1\n#define %2\n")
                    .arg(Text::tr("Delete the next line to let the compiler vectorise."),
                         Survey::switchForVectorising);
    return text.toUtf8();
}

QString fileNameOfLabCopy(const Kernel& rung) {
    const QString type = rung.type() == ElementType::F32 ? "" : '-' + typeName(rung.type());
    return "my-" + qs(rung.name) + type + ".cpp";
}

} // namespace gemmscope
