#include "app/lab/file_text.h"

#include <algorithm>

namespace gemmscope {
namespace {

constexpr char16_t firstRawByte = 0xe000; // of Unicode's private use area
constexpr char byteOrderMark[] = "\xef\xbb\xbf";

bool standsForByte(QChar character) {
    return character.unicode() >= firstRawByte && character.unicode() <= firstRawByte + 0xff;
}

// QTextDocument takes these for the ends of lines and frames, and a decoder drops the last.
bool wouldBeChanged(QChar character) {
    return character.isNull() ||
           QStringView(u"\r\u2028\u2029\ufdd0\ufdd1\ufeff").contains(character);
}

// Empty unless the bytes start with a character that can be edited as itself.
QString firstCharacterOf(QByteArrayView bytes) {
    const auto lead = uchar(bytes.front());
    const qsizetype size = lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    const QByteArrayView sequence = bytes.first(std::min(size, bytes.size()));
    const QString character = sequence.isValidUtf8() ? QString::fromUtf8(sequence) : QString();
    const bool isFit = !character.isEmpty() && !standsForByte(character.front()) &&
                       !wouldBeChanged(character.front());
    return isFit ? character : QString();
}

} // namespace

FileText FileText::of(QByteArrayView bytes) {
    FileText file{.text = {},
                  .hasByteOrderMark = bytes.startsWith(byteOrderMark),
                  .hasCrLf = bytes.contains('\n') && bytes.count("\r\n") == bytes.count('\n')};
    if (file.hasByteOrderMark)
        bytes = bytes.sliced(std::ssize(byteOrderMark) - 1);
    while (!bytes.isEmpty()) {
        if (file.hasCrLf && bytes.startsWith("\r\n"))
            bytes = bytes.sliced(1);
        const QString character = firstCharacterOf(bytes);
        file.text += character.isEmpty() ? QChar(firstRawByte + uchar(bytes.front())) : character;
        bytes = bytes.sliced(character.isEmpty() ? 1 : character.toUtf8().size());
    }
    return file;
}

QByteArray FileText::bytes() const {
    const QString whole = hasCrLf ? QString(text).replace('\n', "\r\n") : text;
    QByteArray bytes = hasByteOrderMark ? byteOrderMark : "";
    for (auto begin = whole.begin();;) {
        const auto raw = std::find_if(begin, whole.end(), standsForByte);
        bytes += QStringView(begin, raw).toUtf8();
        if (raw == whole.end())
            return bytes;
        bytes += char(raw->unicode() - firstRawByte);
        begin = raw + 1;
    }
}

bool FileText::hasRawBytes() const {
    return std::ranges::any_of(text, standsForByte);
}

} // namespace gemmscope
