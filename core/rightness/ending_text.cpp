#include "core/rightness/ending_text.h"

#include "core/child/child_process.h"
#include "core/rightness/words.h"

#include <csignal>

namespace gemmscope::rightness {
namespace {

bool isMicropanel(Place place) {
    return place == Place::MicropanelOfA || place == Place::MicropanelOfB;
}

QChar letterOf(Place place) {
    switch (place) {
    case Place::A:
    case Place::BlockOfA:
    case Place::MicropanelOfA: return u'A';
    case Place::B:
    case Place::BlockOfB:
    case Place::MicropanelOfB: return u'B';
    default: return u'C';
    }
}

// As the kernel's code would name it, counting on along the row in which the access starts.
QString placeText(const BadAccess& access, Index offset) {
    const Bounds& bounds = access.bounds;
    const auto indexAt = [&](Index bytes) {
        return (bytes < 0 ? bytes - bounds.valueBytes + 1 : bytes) / bounds.valueBytes;
    };
    const Index index = indexAt(offset);
    const Index row = indexAt(access.offset) / bounds.stride;
    const Index column = index - row * bounds.stride;
    const QChar letter = letterOf(bounds.place);
    if (bounds.place == Place::Tile)
        return QString("c[%1 * ldc + %2]").arg(row).arg(column);
    if (bounds.place == Place::BlockOfA || bounds.place == Place::BlockOfB)
        return Text::tr("value %1 of the packed block of %2").arg(index).arg(letter);
    if (isMicropanel(bounds.place))
        return QString("%1[%2]").arg(letter.toLower()).arg(index);
    return elementText(letter, row, column);
}

QString boundsText(const BadAccess& access) {
    const Bounds& bounds = access.bounds;
    const QChar letter = letterOf(bounds.place);
    const QString size = QString("%1×%2").arg(bounds.rows).arg(bounds.columns);
    if (bounds.place == Place::Tile)
        return Text::tr("the tile is only MR×NR = %1").arg(size);
    if (bounds.place == Place::BlockOfA || bounds.place == Place::BlockOfB)
        return Text::tr("that has only %1 values").arg(bounds.columns);
    if (isMicropanel(bounds.place))
        return Text::tr("%2 has only k×%3 = %4 values when k is %1")
            .arg(bounds.rows)
            .arg(letter.toLower())
            .arg(bounds.place == Place::MicropanelOfA ? "MR" : "NR")
            .arg(bounds.rows * bounds.columns);
    if (access.badOffset < 0)
        return Text::tr("%1 starts at %2").arg(letter, elementText(letter, 0, 0));
    return Text::tr("%1 is %2, and ends at %3")
        .arg(letter, size, elementText(letter, bounds.rows - 1, bounds.columns - 1));
}

QStringList misalignedText(const BadAccess& access, const QString& who) {
    const QString name = QString::fromUtf8(access.intrinsic.data());
    QStringList text{Text::tr("%1 calls %2, which needs an address that is a multiple of %3 bytes.")
                         .arg(who, name)
                         .arg(access.alignment)};
    text << (access.bounds.place == Place::Elsewhere
                 ? Text::tr("It is given one in the kernel's own memory that is not.")
                 : Text::tr("That of %1 is not.").arg(placeText(access, access.offset)));
    QString anywhere = name;
    anywhere.replace("_load_", "_loadu_").replace("_store_", "_storeu_");
    anywhere.replace("_stream_ps", "_storeu_ps");
    if (anywhere != name)
        text << Text::tr("%1 takes any address.").arg(anywhere);
    return text;
}

QStringList accessText(const BadAccess& access, const QString& where) {
    QString who = where.isEmpty() ? Text::tr("The kernel") : where;
    who[0] = who[0].toUpper();
    if (access.fault == BadAccess::Fault::Misaligned)
        return misalignedText(access, who);
    const QString place = placeText(access, access.badOffset);
    if (access.fault == BadAccess::Fault::ChangesInput)
        return {Text::tr("%1 writes to %2, but A and B may only be read.").arg(who, place)};

    const QString sentence = access.way == BadAccess::Way::Read ? Text::tr("%1 reads %2, but %3.")
                             : access.way == BadAccess::Way::Write
                                 ? Text::tr("%1 writes to %2, but %3.")
                                 : Text::tr("%1 reaches %2, but %3.");
    QStringList text{sentence.arg(who, place, boundsText(access))};
    const Index values = access.bytes / access.bounds.valueBytes;
    const Index inside = (access.badOffset - access.offset) / access.bounds.valueBytes;
    if (inside > 0)
        text << Text::tr("It takes %1 neighbouring values at once, from %2 on, where there is room "
                         "for only %3.")
                    .arg(values)
                    .arg(placeText(access, access.offset))
                    .arg(inside);
    return text;
}

QString signalText(int signal) {
    switch (signal) {
    case SIGFPE: return Text::tr("It crashed, dividing a whole number by zero.");
    case SIGABRT:
        return Text::tr("It aborted, as a failed assert, an exception or a misuse of malloc does.");
    case SIGSEGV:
    case SIGBUS:
        return Text::tr("It crashed, with a segmentation fault. Does it write past the end of an "
                        "array of its own?");
    case SIGILL:
    case SIGTRAP:
        return Text::tr("It crashed at an instruction that this CPU lacks, or at a trap that the "
                        "compiler has put in place of undefined code.");
    default: return textOfFatalSignal(signal);
    }
}

QString causeOfEnd(const Report& report) {
    switch (report.ending) {
    case Ending::WildAddress:
        return Text::tr("It crashed, using an address that is not its own. Is a pointer null, or "
                        "an index far too large?");
    case Ending::StackOverflow:
        return Text::tr("It ran out of stack. Is a local array huge, or does a function call "
                        "itself without end?");
    case Ending::Exit:
        return Text::tr("It ended the program, with status %1, and did not return.")
            .arg(report.code);
    case Ending::Timeout:
        return report.code == SIGALRM
                   ? Text::tr("It waited for something that did not come, and was stopped.")
                   : Text::tr("It did not finish in many times the time that this size needs, and "
                              "was stopped. Is there an endless loop?");
    case Ending::Flood: return Text::tr("It printed more than %1.").arg(bytesText(mostOutputBytes));
    case Ending::OutOfMemory:
        return Text::tr("It took more than %1 of memory.").arg(bytesText(mostMemoryBytes));
    default: return signalText(report.code);
    }
}

} // namespace

QStringList endingText(const Report& report, const QString& where) {
    if (report.ending == Ending::BadAccess)
        return accessText(report.access, where);
    QStringList text{causeOfEnd(report)};
    if (!where.isEmpty())
        text << Text::tr("It was at %1.").arg(where);
    if (report.ending != Ending::Flood)
        text << textOfLastOutput(report.lastOutput.data());
    return text;
}

} // namespace gemmscope::rightness
