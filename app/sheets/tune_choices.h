#pragma once

#include "core/explain/subject.h"
#include "core/tune/tuner.h"

#include <QObject>

namespace gemmscope {

class Session;

// What the Tune page will search next: one kernel, at one size, for some time.
class TuneChoices : public QObject {
    Q_OBJECT

public:
    explicit TuneChoices(const Session& session, QObject* parent = nullptr);

    const Request& request() const { return m_request; }
    const TuneOptions& options() const { return m_options; }
    // With the kernel's default parameters.
    Subject preview() const;

    // Ours, and then the users' files that have parameters.
    QStringList offeredKernels() const;

    // Also chooses the library's own kernel for it.
    void setType(ElementType type);
    void setKernel(const QString& name);
    // Throws a Refusal, and then keeps the old one.
    void setShape(Shape shape);
    void setSeconds(double seconds);

signals:
    void changed();

private:
    void followShelf();

    const Session& m_session;
    Request m_request;
    TuneOptions m_options;
};

} // namespace gemmscope
