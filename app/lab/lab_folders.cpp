#include "app/lab/lab_folders.h"

#include <QDir>
#include <QStandardPaths>

#include <filesystem>

namespace gemmscope {

QString labFolder() {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return (documents.exists() ? documents : QDir::home()).filePath("gemmscope-lab");
}

QString labDataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gemmscope/lab";
}

QString realPathOf(const QString& file) {
    const QFileInfo info(file);
    std::error_code error;
    const std::filesystem::path real =
        std::filesystem::weakly_canonical(info.filesystemAbsoluteFilePath(), error);
    return error ? info.absoluteFilePath() : QFileInfo(real).filePath();
}

} // namespace gemmscope
