#include "app/sheets/subject_model.h"

#include "core/request/request.h"
#include "core/text/text.h"

namespace gemmscope {

Subject withKernel(Subject subject, const Kernel& kernel, const UserKernel::Shared& user) {
    subject.kernel = &kernel;
    subject.user = user;
    subject.tuning = applicable(subject.tuning, kernel, subject.target());
    if (user) {
        subject.threads = 1;
        subject.form = Form::NN;
        subject.packsBOnce = false;
    }
    return subject;
}

SubjectModel::SubjectModel(const Subject& subject, const KernelShelf& shelf, QObject* parent)
    : QObject(parent)
    , m_shelf(shelf) {
    setSubject(subject);
}

void SubjectModel::setSubject(const Subject& subject) {
    const auto watch = std::make_shared<Watch>();
    const auto explain = [subject, watch] {
        subject.check();
        return std::make_shared<Explanation>(subject, *watch); // which may refuse too
    };
    if (!subject.user)
        return arrive(explain());
    checkShape(subject.shape, subject.kernel->type());
    abandonAwaited();
    m_watch = watch;
    m_background.run(explain, std::bind_front(&SubjectModel::arrive, this),
                     [this](const QString& message) {
        setAwaited(std::nullopt);
        emit failed(message);
    });
    setAwaited(subject);
}

SubjectModel::~SubjectModel() {
    abandonAwaited();
}

void SubjectModel::abandonAwaited() {
    m_background.dropEarlier();
    m_watch->requestStop();
}

void SubjectModel::arrive(const std::shared_ptr<Explanation>& explanation) {
    abandonAwaited();
    m_explanation = explanation;
    setAwaited(std::nullopt);
    emit changed();
}

void SubjectModel::setAwaited(const std::optional<Subject>& subject) {
    if (std::exchange(m_awaited, subject) != subject)
        emit waitingChanged();
}

void SubjectModel::followShelf() {
    const Subject now = wanted();
    if (const UserKernel::Shared newest = now.user ? m_shelf.find(now.user->name()) : nullptr;
        newest && newest != now.user)
        setSubject(withKernel(now, newest->kernel(), newest));
}

QString SubjectModel::kernelText() const {
    return qs(subject().kernel->name) + " · " + typeName(subject().kernel->type());
}

QString SubjectModel::sizeText() const {
    return gemmscope::sizeText(subject());
}

QString SubjectModel::cpuText() const {
    const bool scales = timeline().plan().microkernel->scaling != Scaling::Fixed;
    return scales ? Text::tr("%1-bit vectors").arg(timeline().scalableBits())
                  : subject().board->name;
}

} // namespace gemmscope
