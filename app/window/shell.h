#pragma once

#include "app/system/language.h"
#include "app/widgets/sheet.h"
#include "core/explain/views.h"
#include "core/measure/worker.h"
#include "core/results/autosave.h"

namespace gemmscope {

// What the pages share, and what they may ask of the window around them.
class Shell {
public:
    Shell(Language& chosen, bool unattended);
    virtual ~Shell();

    Look look;
    Language& language;
    const bool kiosk; // visitors may not reach files, or ask for much memory

    virtual Sheet& sheet() = 0;
    virtual void notify(const QString& message, std::function<void()> onTap = {}) = 0;
    virtual void showInside(const Subject& subject, View view) = 0;
    virtual void useTuning(const Request& tuned) = 0;
    virtual void refresh() = 0;

    // Carries out what a user asked for, shows any error, and refreshes the window.
    void perform(const std::function<void()>& action);

    Perform performer() {
        return [this](const std::function<void()>& action) { perform(action); };
    }

    // Throws a Refusal for what cannot or may not be run.
    void check(const Request& request) const;

    // Starts the one timed job, on the request's CPUs, and moves the window off them. Its results
    // are saved as they come. `finished` gets what it returns, or an empty value if it was stopped.
    template <class Job, class Finished>
    void launch(const Request& request, const Job& job, const Listener& listener,
                const Finished& finished) {
        using Value = std::invoke_result_t<Job, Control&, const Listener&>;
        const auto value = std::make_shared<Value>();
        // A job that was replaced may still be writing its value.
        startJob(request, [=](Control& control, const Listener& relay) {
            *value = job(control, relay);
        }, listener, [=, this] { finished(m_worker.control().stopped() ? Value() : *value); });
    }
    Worker& worker() { return m_worker; }
    void pauseForHeat(bool paused);
    bool isPausedForHeat() const { return m_pausedForHeat; }

    Machine& machine() { return m_machine; }
    const QStringList& earlierSessions() const { return m_earlier; }

private:
    void startJob(const Request& request, Worker::Job job, Listener listener,
                  std::function<void()> finished);
    void reportSaveError();

    Machine m_machine;
    QStringList m_earlier;
    std::optional<Autosave> m_autosave;
    bool m_reportedSaveError = false;
    bool m_pausedForHeat = false;
    Worker m_worker;
};

} // namespace gemmscope
