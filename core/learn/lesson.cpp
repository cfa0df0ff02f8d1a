#include "core/learn/lesson.h"

#include "core/explain/planned_timeline.h"
#include "core/measure/bench.h"
#include "core/request/parse.h"
#include "core/results/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace gemmscope {
namespace {

// A name such as *-tiled stands for the rung of this machine's own ladder.
Subject subjectFrom(const QJsonValue& json) {
    const ElementType type = parseType(json["type"].toString("f32"));
    const QString prefix = hostFeatures().has(Feature::Avx2) ? "avx2" : "neon";
    return {.kernel = &kernelNamed(json["kernel"].toString().replace("*", prefix), type),
            .shape = parseSizes(json["size"].toString()).front().shape,
            .tuning = json["tile"].isString() ? parseTuning(json["tile"].toString()) : Tuning{},
            .board = &boardNamed(json["board"].toString("host")),
            .vectorBits = json["bits"].toInt()};
}

Contender contenderOf(const Subject& subject, const Result& result) {
    const QString label =
        QStringList{result.kernel, subject.tuning.tile ? tileText(*subject.tuning.tile) : "",
                    result.type == ElementType::F32 ? "" : typeName(result.type), "·",
                    shapeText(subject.shape)}
            .join(' ');
    return {label.simplified(), result.speed.median, rateUnit(result.type), result.kernel};
}

std::optional<Finding> timed(const Subject& first, const Subject& second, Control& control,
                             const Listener& listener) {
    Request request;
    QList<Bench::Point> points;
    for (const Subject& subject : {first, second}) {
        request = {.kernels = {qs(subject.kernel->name)},
                   .shapes = {{subject.shape}},
                   .type = subject.kernel->type(),
                   .tuning = subject.tuning};
        checkRequest(request);
        points << Bench::Point{subject.kernel, {subject.shape}, subject.tuning};
    }
    const QList<Result> results =
        Bench(request, control, listener).measure(points, {.sampleSeconds = 0.06});
    for (const Result& result : results) {
        if (result.outcome == Outcome::Wrong)
            throw UserError(result.details());
        if (!result.isVerified())
            return std::nullopt;
    }
    return Finding{.first = contenderOf(first, results[0]),
                   .second = contenderOf(second, results[1]),
                   .isTie = results[0].speed.tiesWith(results[1].speed)};
}

// The instructions of all calls of the microkernel.
Contender counted(const Subject& subject) {
    const PlannedTimeline timeline(subject);
    double instructions = 0;
    timeline.steps().sample(unblocked, [&](Phase phase, const Moment& moment, double) {
        if (phase == Phase::Multiply)
            instructions += double(timeline.mixOf(moment.piece).instructions());
    });
    const QString name = qs(subject.kernel->name);
    return {subject.vectorBits > 0
                ? name + " · " + Text::tr("%1-bit vectors").arg(subject.vectorBits)
                : name,
            instructions,
            {},
            name};
}

} // namespace

QList<Lesson> Lesson::all() {
    QList<Lesson> lessons;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        QJsonObject json = QJsonDocument::fromJson(readFile(file.filePath())).object();
        json["id"] = file.baseName();
        lessons << Lesson(json);
    }
    return lessons;
}

QString Lesson::text(const char* key, const QString& language) const {
    return m_json[QLatin1String(key)][language].toString();
}

QStringList Lesson::choices(const QString& language) const {
    QStringList texts;
    for (const QJsonValue choice : m_json["choices"].toArray())
        texts << choice["answer"][language].toString();
    return texts;
}

qsizetype Lesson::rightChoice(const Finding& finding) const {
    const QJsonArray choices = m_json["choices"].toArray();
    qsizetype choice = 0;
    while (choice + 1 < choices.size() &&
           finding.gain() >= choices[choice]["gain_below"].toDouble())
        ++choice;
    return choice;
}

QString Lesson::explanation(const Finding& finding, const QString& language) const {
    const auto value = [&](const Contender& each) {
        return finding.modelled ? countText(each.value) : rateText(each.value);
    };
    return QString(m_json["choices"][rightChoice(finding)]["because"][language].toString() + "\n" +
                   text("moral", language))
        .replace("{first}", value(finding.first))
        .replace("{second}", value(finding.second))
        .replace("{gain}", rateText(finding.gain()));
}

std::optional<Finding> Lesson::run(Control& control, const Listener& listener) const {
    const Subject first = subjectFrom(m_json["first"]);
    const Subject second = subjectFrom(m_json["second"]);
    if (m_json["measure"] == "instructions")
        return Finding{counted(first), counted(second), true};
    return timed(first, second, control, listener);
}

Subject Lesson::subject() const {
    return subjectFrom(m_json["inside"]);
}

View Lesson::view() const {
    return View(viewNames().indexOf(m_json["inside"]["view"].toString()));
}

} // namespace gemmscope
