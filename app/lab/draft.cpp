#include "app/lab/draft.h"

#include "app/lab/lab_folders.h"
#include "core/results/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace gemmscope {
namespace {

QString draftFileOf(const QString& file) {
    const QByteArray name =
        QCryptographicHash::hash(realPathOf(file).toUtf8(), QCryptographicHash::Sha1).toHex();
    return labDataFolder() + "/drafts/" + name + ".json";
}

} // namespace

std::optional<Draft> Draft::of(const QString& file) {
    const QString name = draftFileOf(file);
    if (!QFile::exists(name))
        return std::nullopt;
    const QJsonDocument json = QJsonDocument::fromJson(readFile(name));
    if (!json["edited"].isString())
        return std::nullopt;
    return Draft{json["base"].toString().toLatin1(), json["edited"].toString().toLatin1()};
}

// Latin-1 has a character for every byte.
void Draft::keepFor(const QString& file) const {
    const QString name = draftFileOf(file);
    QDir().mkpath(QFileInfo(name).path());
    writeFile(name, QJsonDocument({{"file", file},
                                   {"base", QString::fromLatin1(base)},
                                   {"edited", QString::fromLatin1(edited)}})
                        .toJson());
}

void Draft::discard(const QString& file) {
    QFile::remove(draftFileOf(file));
}

} // namespace gemmscope
