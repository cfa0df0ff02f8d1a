#pragma once

#include <QObject>
#include <QTimer>

namespace gemmscope {

class Window;

// Plays a loop of scenes until somebody touches the screen, and again a minute after they leave.
// It rests the kernels while the board is hot.
class Kiosk : public QObject {
public:
    static constexpr int idleSeconds = 60;

    Kiosk(Window& window, QString sensorRoot);

    bool isAttracting() const { return m_scene >= 0; }
    // Called once a second.
    void tick();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showScene(int number);
    void showBanner();

    Window& m_window;
    QString m_sensorRoot;
    QString m_firstLanguage;
    int m_scene = -1;  // -1: a visitor is in control
    int m_seconds = 0; // in this scene, or since the last touch
    QTimer m_clock;
};

} // namespace gemmscope
