#pragma once

#include "app/lab/lab_report.h"
#include "app/lab/references.h"
#include "app/system/background.h"
#include "app/window/timed_job.h"
#include "core/lab/kit_folder.h"

namespace gemmscope {

// Takes one text through build, check, timing and models, one after another. Only the timing has
// the timed CPU. A new text stops the one before, of which nothing more is heard.
class LabJob : public QObject {
    Q_OBJECT

public:
    struct Order {
        UserSource source;
        QString text;                       // as the editor has it
        std::optional<Shape> shape = {};    // the user's choice
        const Exercise* exercise = nullptr; // if the file is one

        Shape wantedShape() const;
    };

    explicit LabJob(Session& session, QObject* parent = nullptr);
    ~LabJob() override;

    const LabReport& report() const { return m_report; }
    const References& references() const { return m_references; }

    void start(const Order& order);
    void stop();
    // Stops, and forgets the report.
    void clear();

    // Words the report again, in the language of now.
    void retranslate();

    // Whether it takes the timed CPU from another page's measurement, or does without it.
    void setMayInterrupt(bool may) { m_mayInterrupt = may; }

signals:
    void reportChanged();

private:
    using Stage = LabReport::Stage;

    void halt();
    void enter(Stage stage);
    void build();
    void check();
    void time();
    void model();
    void compare();
    void giveUp(const QString& reason);

    // Returns false if another page may keep the timed CPU.
    bool startTimed(const TimedJob::Work& work, std::function<void(const QVariant&)> then);
    void endTimed(const QVariant& value);

    Session& m_session;
    Order m_order;
    LabReport m_report;
    References m_references;
    bool m_mayInterrupt = true;
    TimedJob m_timed;
    std::function<void(const QVariant&)> m_afterTimed;
    std::shared_ptr<Watch> m_watch = std::make_shared<Watch>();
    std::shared_ptr<KitFolder> m_kit = KitFolder::shared(); // held from one save to the next
    Background m_background;
};

} // namespace gemmscope
