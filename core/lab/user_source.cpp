#include "core/lab/user_source.h"

#include "core/results/files.h"

#include <QFileInfo>

namespace gemmscope {

bool namesAFile(const QString& kernel) {
    return QStringList{"c", "cpp", "cc", "cxx", "c++"}.contains(QFileInfo(kernel).suffix(),
                                                                Qt::CaseInsensitive);
}

bool UserSource::isC() const {
    return path.endsWith(".c", Qt::CaseInsensitive);
}

UserSource UserSource::read(const QString& path, const QStringList& flags) {
    // Opening a pipe would wait for ever.
    if (const QFileInfo file(path); file.exists() && !file.isFile())
        throw Refusal(Text::tr("Cannot read %1: it is not a regular file.").arg(path));
    return {path, readFile(path, largestSource), flags};
}

} // namespace gemmscope
