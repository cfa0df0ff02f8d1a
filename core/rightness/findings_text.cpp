#include "core/rightness/ending_text.h"
#include "core/rightness/findings.h"
#include "core/rightness/trials.h"
#include "core/rightness/words.h"

namespace gemmscope::rightness {
namespace {

QString sizeText(Shape shape) {
    return QString("M = %1, N = %2, K = %3").arg(shape.m).arg(shape.n).arg(shape.k);
}

QString whenWrongText(const Findings::Failure& failure) {
    const auto& tried = failure.observations;
    if (tried.size() == 1)
        return Text::tr("at the size %1").arg(shapeText(tried.front().shape));
    if (!failure.pattern)
        return Text::tr("at %1 of %2 sizes tried")
            .arg(std::ranges::count(tried, true, &Observation::isWrong))
            .arg(tried.size());
    return failure.pattern->holdsAlways() ? Text::tr("at every size tried")
                                          : Text::tr("whenever %1").arg(failure.pattern->text());
}

// A pattern is of one tile and one vector length.
QString qualified(const QString& when, const Findings& findings, const Conditions& conditions) {
    QString text = when;
    if (findings.tiles.size() > 1)
        text = Text::tr("%1, with the %2 tile")
                   .arg(text, tileText(findings.tiles[std::size_t(conditions.tile)]));
    if (findings.isScalable && conditions.isOnModel)
        text = Text::tr("%1, with vectors of %2 bits").arg(text).arg(conditions.vectorBits);
    return text;
}

QString earlierCallText(EarlierCall earlier) {
    if (earlier == EarlierCall::None)
        return {};
    return sentences({earlier == EarlierCall::OtherValues
                          ? Text::tr("The call before had other values in the same matrices.")
                      : earlier == EarlierCall::Smaller
                          ? Text::tr("The call before had smaller matrices.")
                          : Text::tr("The call before had larger matrices."),
                      Text::tr("Does a static or global variable keep something from it?")});
}

QString lineText(const Findings& findings, const Findings::Stop& stop) {
    if (stop.line == 0)
        return {};
    return stop.file == findings.name ? Text::tr("line %1").arg(stop.line)
                                      : Text::tr("line %1 of %2").arg(stop.line).arg(stop.file);
}

QStringList stopText(const Findings& findings, const Findings::Failure& failure,
                     const Findings::Stop& stop) {
    const Report& report = stop.attempt.report;
    const BadAccess& access = report.access;
    const QString size = sizeText(stop.attempt.shape);
    QStringList text = endingText(report, lineText(findings, stop));
    if (report.ending == Ending::BadAccess && access.fault == BadAccess::Fault::Outside &&
        access.bytes == access.bounds.valueBytes && access.offset >= access.bounds.bytes() &&
        failure.pattern && failure.pattern->holdsAlways())
        text << Text::tr("Does a loop go one step too far, with <= in place of <?");
    if (failure.miscalculation)
        return QStringList{Text::tr("At %1, it also fails in another way.").arg(size)} + text;
    // A microkernel's tile and micropanels are not of that size.
    const Place place = access.bounds.place;
    if (place != Place::Tile && place != Place::MicropanelOfA && place != Place::MicropanelOfB)
        text << Text::tr("That was at %1.").arg(size);
    return text;
}

QStringList failureText(const Findings& findings, const Findings::Failure& failure) {
    QStringList text;
    if (const auto& wrong = failure.miscalculation)
        text << mistakeText(wrong->mistake, formatOf(findings.type), wrong->attempt,
                            findings.isMicrokernel)
             << wrongElementsText(wrong->attempt);
    if (failure.stop)
        text << stopText(findings, failure, *failure.stop);
    text << earlierCallText(failure.conditions.earlier);
    if (!failure.rightLengths.isEmpty() && !failure.wrongLengths.isEmpty())
        text << Text::tr("It is wrong with vectors of %1 bits, but not with %2. Does it assume "
                         "how many lanes there are?")
                    .arg(numbersText(failure.wrongLengths), numbersText(failure.rightLengths));
    return text;
}

QStringList successText(const Findings& findings) {
    QStringList text;
    if (findings.isCutShort)
        return text << Text::tr("It is so slow that the other sizes were left out.");
    if (findings.tiles.size() > 1)
        text << Text::tr("Each of its %1 tiles was tried.").arg(findings.tiles.size());
    if (findings.isScalable)
        text << Text::tr("It is right with vectors of %1 bits.")
                    .arg(numbersText(vectorLengthsTried));
    return text;
}

} // namespace

QString headlineOf(const Findings& findings) {
    if (!findings.failure)
        return Text::tr("Right at all %1 sizes tried.").arg(findings.sizesTried);
    const Findings::Failure& failure = *findings.failure;
    if (failure.conditions.earlier != EarlierCall::None)
        return Text::tr("Right at the first call, but wrong at the second.");
    if (failure.conditions.values == Values::Real)
        return Text::tr("Right with whole numbers, but not with fractions.");

    const QString when = qualified(whenWrongText(failure), findings, failure.conditions);
    switch (failure.commonEnding.value_or(Ending::Wrong)) {
    case Ending::Signal:
    case Ending::WildAddress:
    case Ending::StackOverflow:
        // The model may since have found the cause.
        if (failure.stop && failure.stop->attempt.report.ending != Ending::BadAccess)
            return Text::tr("Crashes %1.").arg(when);
        break;
    case Ending::Timeout: return Text::tr("Hangs %1.").arg(when);
    case Ending::Exit:
    case Ending::Flood:
    case Ending::OutOfMemory: return Text::tr("Fails %1.").arg(when);
    default: break;
    }
    return Text::tr("Wrong %1.").arg(when);
}

QStringList detailsOf(const Findings& findings) {
    QStringList text =
        findings.failure ? failureText(findings, *findings.failure) : successText(findings);
    if (!findings.runsHere)
        text << Text::tr("This CPU lacks its instructions, so it was checked on gemmscope's model "
                         "of them.");
    text.removeAll(QString());
    return text;
}

} // namespace gemmscope::rightness
