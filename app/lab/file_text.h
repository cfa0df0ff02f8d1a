#pragma once

#include <QString>

namespace gemmscope {

// A file's bytes as text to edit, and the way back. Whatever is not edited comes back as it was:
// each byte that is not UTF-8, or that an editor would change, has a private character for it.
struct FileText {
    QString text; // with \n between its lines
    bool hasByteOrderMark = false;
    bool hasCrLf = false; // at the end of every line

    static FileText of(QByteArrayView bytes);
    QByteArray bytes() const;
    bool hasRawBytes() const;
};

} // namespace gemmscope
