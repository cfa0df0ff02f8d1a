#pragma once

#include "core/explain/views.h"
#include "core/measure/control.h"

#include <QJsonObject>

namespace gemmscope {

// One of the two things that a lesson compares.
struct Contender {
    QString label;
    double value = 0; // GFLOPS, GOPS, or a count of instructions
    QString unit;
    QString kernel;
};

struct Finding {
    Contender first;
    Contender second;
    bool modelled = false;
    bool isTie = false; // they differ by no more than the noise

    // How many times better the second is.
    double gain() const {
        if (isTie)
            return 1;
        return modelled ? first.value / second.value : second.value / first.value;
    }
};

// A lesson from resources/lessons. It asks for a prediction, and then lets a real run, or the
// real kernel on the model, say which choice was right.
class Lesson {
public:
    explicit Lesson(QJsonObject json) : m_json(std::move(json)) {}
    static QList<Lesson> all();

    // The name of its file, such as "04-register-tile".
    QString id() const { return m_json["id"].toString(); }

    // In the language with this code.
    QString text(const char* key, const QString& language) const;
    QStringList choices(const QString& language) const;
    QString explanation(const Finding& finding, const QString& language) const;

    // None if it was stopped. Throws a Refusal if this CPU cannot run a kernel that it needs.
    std::optional<Finding> run(Control& control, const Listener& listener) const;
    qsizetype rightChoice(const Finding& finding) const;

    // What to look at inside.
    Subject subject() const;
    View view() const;
    bool showsConvolution() const { return m_json["convolution"].toBool(); }

    const QJsonObject& json() const { return m_json; }

private:
    QJsonObject m_json;
};

} // namespace gemmscope
