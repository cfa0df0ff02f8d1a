#pragma once

#include "app/widgets/look.h"

#include <QAbstractSlider>

namespace gemmscope {

// A slider for a finger, which jumps to wherever it is touched.
class Scrubber : public QAbstractSlider {
public:
    // `moved` gets a share from 0 to 1, and only when the user moves it.
    Scrubber(const Look& look, QWidget* parent, std::function<void(double)> moved);

    void setPlace(double share, const QString& label);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF track() const;

    const Look& m_look;
    QString m_label;
};

} // namespace gemmscope
