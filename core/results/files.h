#pragma once

#include "core/text/text.h"

namespace gemmscope {

// Throws a Refusal, also for a file above 64 MB.
QByteArray readFile(const QString& name);

// The same, with the file's name put before whatever `parse` refuses.
auto readAndParse(const QString& name, auto parse) {
    const QByteArray contents = readFile(name);
    try {
        return parse(contents);
    } catch (const Refusal& refusal) {
        throw Refusal(name + ": " + refusal.message());
    }
}

// All or nothing: on a WriteFailure, an older file of that name is still whole.
void writeFile(const QString& name, const QByteArray& contents);

// Throws that WriteFailure early, before work that would then be lost.
void checkWritable(const QString& name);

// A name in `folder` that no file has, such as gemmscope-sizes-3.png.
QString freshName(const QString& folder, const QString& stem, const QString& extension);

// A mounted USB stick if there is one, or else the user's documents.
QString exportFolder();

} // namespace gemmscope
