#pragma once

#include "core/explain/subject.h"
#include "core/lab/user_kernel.h"
#include "core/request/request.h"

#include <QObject>

namespace gemmscope {

class Session;

// For the ladder: no power of two, and as large as lets this core's naive finish a call in about a
// tenth of a second.
Index fairSize(const CoreKind& core, Features features);

// What the Run page will measure next, and which kernel it draws meanwhile.
class RunChoices : public QObject {
    Q_OBJECT

public:
    RunChoices(const Session& session, const QStringList& blasLibraries, QObject* parent = nullptr);

    const Session& session() const { return m_session; }
    // As the user left it.
    const Request& chosen() const { return m_request; }
    // To be run: in the chosen form, and without the parameters that no chosen kernel has.
    Request request() const;
    // The kernel to draw while nothing runs, at the largest size.
    Subject preview() const;

    static QString ladderSize();
    static constexpr auto usualSweep = "32..1024";

    // The one on show if it has parameters, or else the last chosen one that has.
    const Kernel& tunableKernel() const;
    std::vector<TileShape> offeredTiles() const;
    bool hasWholeLadder() const;

    // Unset: each shape has its own.
    std::optional<Form> form() const { return m_form; }

    // The ladder at a fair size.
    void reset();
    // Each keeps the type, the threads and the weights.
    void chooseLadder();
    void chooseSweep();
    void adopt(const Request& tuned);
    // A kernel that this CPU lacks is only previewed.
    void toggle(const Kernel& kernel);
    void toggleWholeLadder();
    // It is chosen once it has been built. Throws a Refusal in a kiosk.
    void addFile(const QString& file);
    void previewTunableKernel();
    // Throws a Refusal, and then keeps the old ones.
    void setShapes(const QList<NamedShape>& shapes);
    // Likewise. The whole ladder gives way to best, since it would take long and bury the layers.
    void setNetwork(const QList<NamedShape>& layers);
    void setForm(std::optional<Form> form);
    void setWeights(Weights weights);
    void setSoakSeconds(double seconds);
    void setType(ElementType type);
    void setThreads(int threads);
    void setCoreKind(int kind);
    void setTuning(const Tuning& tuning);
    // Also previews a kernel that has it.
    void setTile(std::optional<TileShape> tile);

signals:
    void changed();
    // Why a file that was added is not chosen.
    void noted(const QString& message);

private:
    void followShelf();
    void chooseIfAdded(const UserKernel::Shared& kernel);
    QStringList chosenFiles() const;
    void leaveOutRungsForNetwork();
    QStringList ladderAndLibraries() const;

    const Session& m_session;
    Request m_request;
    QStringList m_added; // the names of files that are being built
    std::optional<Form> m_form;
    bool m_isNetwork = false;
    const Kernel* m_previewed = nullptr;
};

} // namespace gemmscope
