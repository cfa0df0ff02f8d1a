#include "core/lab/exercise.h"

#include "core/request/parse.h"
#include "core/results/files.h"
#include "core/text/text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace gemmscope {
namespace {

// A track's own file hides a shared one of the same name.
QByteArray fileOfCourse(const QString& name, Exercise::Track track) {
    const QString own =
        (track == Exercise::Track::X86 ? ":/exercises/avx2/" : ":/exercises/neon/") + name;
    return readFile(QFile::exists(own) ? own : ":/exercises/shared/" + name);
}

// A student gets one file, so the parts that it includes are written into it.
QByteArray codeOfCourse(const QString& name, Exercise::Track track) {
    static const QRegularExpression include("^#include \"(.+)\"$");
    QByteArray code;
    for (const QByteArray& line : fileOfCourse(name, track).trimmed().split('\n')) {
        const QRegularExpressionMatch part = include.match(QString::fromUtf8(line));
        code += part.hasMatch() ? codeOfCourse(part.captured(1), track) : line + '\n';
    }
    return code;
}

} // namespace

Exercise::Exercise(const QString& path, Track track)
    : m_id(QFileInfo(path).baseName().section('-', 1))
    , m_track(track)
    , m_json(QJsonDocument::fromJson(readFile(path)).object())
    , m_words(QJsonDocument::fromJson(fileOfCourse("words.json", track)).object()) {}

Exercise::Track Exercise::trackOfThisMachine() {
    return hostFeatures().has(Feature::Neon) ? Track::Arm : Track::X86;
}

QList<Exercise> Exercise::readAll(Track track) {
    QList<Exercise> course;
    for (const QFileInfo& file : QDir(":/exercises").entryInfoList(QDir::Files, QDir::Name))
        course << Exercise(file.filePath(), track);
    return course;
}

const QList<Exercise>& Exercise::all(Track track) {
    static const QList<Exercise> arm = readAll(Track::Arm);
    static const QList<Exercise> x86 = readAll(Track::X86);
    return track == Track::Arm ? arm : x86;
}

QString Exercise::worded(const QJsonValue& translations) const {
    //: The code of this language, which picks the texts of the exercises.
    QString text = translations[Text::tr("en")].toString(translations["en"].toString());
    for (const QString& name : m_words.keys())
        text.replace('{' + name + '}', m_words[name].toString());
    return text;
}

QString Exercise::title() const {
    return worded(m_json["title"]);
}

QString Exercise::task() const {
    return worded(m_json["task"]);
}

QStringList Exercise::hints() const {
    QStringList hints;
    for (const QJsonValue hint : m_json["hints"].toArray())
        hints << worded(hint);
    return hints;
}

QString Exercise::fileName() const {
    return m_id + (m_track == Track::X86 ? "-x86.c" : "-arm.c");
}

QByteArray Exercise::starter() const {
    return codeOfCourse(m_id + ".starter.c", m_track);
}

QByteArray Exercise::solution() const {
    return codeOfCourse(m_id + ".solution.c", m_track);
}

Shape Exercise::shape() const {
    return parseSizes(m_json["goal"]["size"].toString()).front().shape;
}

double Exercise::shareOfSolution() const {
    return m_json["goal"]["share_of_solution"].toDouble();
}

bool Exercise::mustBeRightAtAnySize() const {
    return m_json["goal"]["any_size"].toBool();
}

} // namespace gemmscope
