#pragma once

#include "core/text/text.h"

class QFileDevice;

namespace gemmscope {

inline constexpr qint64 largestTypedFile = 64 << 20;

// Throws a Refusal, also for a file above the limit.
QByteArray readFile(const QString& name, qint64 limit = largestTypedFile);

// The same, with the file's name put before whatever `parse` refuses.
auto readAndParse(const QString& name, auto parse, qint64 limit = largestTypedFile) {
    const QByteArray contents = readFile(name, limit);
    try {
        return parse(contents);
    } catch (const Refusal& refusal) {
        throw Refusal(name + ": " + refusal.message());
    }
}

// All or nothing: on a WriteFailure, an older file of that name is still whole. When it returns,
// the file is on the disk, under its name.
void writeFile(const QString& name, const QByteArray& contents);

// Into an open file, and onto the disk. Throws a WriteFailure.
void writeAt(QFileDevice& file, qint64 offset, QByteArrayView bytes);

// Throws that WriteFailure early, before work that would then be lost.
void checkWritable(const QString& name);

// By whatever path or link. False unless both exist.
bool areOneFile(const QString& one, const QString& other);

// A name in `folder` that no file has, such as gemmscope-sizes-3.png.
QString freshName(const QString& folder, const QString& stem, const QString& extension);

// A mounted USB stick if there is one, or else the user's documents.
QString exportFolder();

} // namespace gemmscope
