#include "app/lab/course.h"

#include "app/lab/lab_folders.h"

namespace gemmscope {

Course::Course() : m_settings(labDataFolder() + "/course.ini", QSettings::IniFormat) {}

QString Course::fileOf(const Exercise& exercise) {
    return labFolder() + '/' + exercise.fileName();
}

const Exercise* Course::exerciseIn(const QString& file) {
    const QString real = realPathOf(file);
    for (const Exercise::Track track : {Exercise::Track::Arm, Exercise::Track::X86}) {
        for (const Exercise& exercise : Exercise::all(track)) {
            if (realPathOf(fileOf(exercise)) == real)
                return &exercise;
        }
    }
    return nullptr;
}

Exercise::Track Course::trackOf(const Exercise& exercise) {
    const bool isArm = std::ranges::count(Exercise::all(Exercise::Track::Arm), exercise.fileName(),
                                          &Exercise::fileName) > 0;
    return isArm ? Exercise::Track::Arm : Exercise::Track::X86;
}

int Course::numberOf(const Exercise& exercise) {
    const QList<Exercise>& all = Exercise::all(trackOf(exercise));
    return int(std::ranges::find(all, exercise.id(), &Exercise::id) - all.begin()) + 1;
}

const Exercise* Course::after(const Exercise& exercise) {
    const QList<Exercise>& all = Exercise::all(trackOf(exercise));
    return numberOf(exercise) < all.size() ? &all[numberOf(exercise)] : nullptr;
}

bool Course::isDone(const Exercise& exercise) const {
    return m_settings.value("done/" + exercise.fileName()).toBool();
}

void Course::markDone(const Exercise& exercise) {
    if (!isDone(exercise))
        m_settings.setValue("done/" + exercise.fileName(), true);
}

int Course::hintsSeen(const Exercise& exercise) const {
    return std::clamp(m_settings.value("hints/" + exercise.fileName()).toInt(), 0,
                      int(exercise.hints().size()));
}

void Course::seeNextHint(const Exercise& exercise) {
    m_settings.setValue("hints/" + exercise.fileName(), hintsSeen(exercise) + 1);
}

} // namespace gemmscope
