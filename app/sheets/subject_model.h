#pragma once

#include "app/lab/kernel_shelf.h"
#include "core/inside/explanation.h"

#include <QObject>

namespace gemmscope {

// One multiplication to be explained, which is always one that the model can follow.
class SubjectModel : public QObject {
    Q_OBJECT

public:
    // With one of our own kernels. Throws a Refusal.
    SubjectModel(const Subject& subject, const KernelShelf& shelf, QObject* parent = nullptr);
    ~SubjectModel() override;

    const KernelShelf& shelf() const { return m_shelf; }

    const Subject& subject() const { return m_explanation->subject(); }
    // A new one for each subject. It is not for two threads at once.
    const std::shared_ptr<Explanation>& explanation() const { return m_explanation; }
    const Timeline& timeline() const { return m_explanation->timeline(); }

    // Throws a Refusal, and then keeps the old subject. A user's kernel has to be run first, so the
    // old subject stays until changed() or failed().
    void setSubject(const Subject& subject);
    bool isWaiting() const { return m_awaited.has_value(); }
    // The one that is awaited, if any is.
    Subject wanted() const { return m_awaited.value_or(subject()); }
    // Goes over to a newer build of its file, if there is one.
    void followShelf();

    // What the buttons that open the three sheets say.
    QString kernelText() const;
    QString sizeText() const;
    QString cpuText() const;

signals:
    void changed();
    void waitingChanged();
    void failed(const QString& message);

private:
    void abandonAwaited();
    void arrive(const std::shared_ptr<Explanation>& explanation);
    void setAwaited(const std::optional<Subject>& subject);

    const KernelShelf& m_shelf;
    std::shared_ptr<Explanation> m_explanation;
    std::optional<Subject> m_awaited;
    std::shared_ptr<Watch> m_watch = std::make_shared<Watch>(); // of the awaited one
    Background m_background;
};

// The same but for its kernel, and for what that kernel does not take.
Subject withKernel(Subject subject, const Kernel& kernel, const UserKernel::Shared& user);

} // namespace gemmscope
