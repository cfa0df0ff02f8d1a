#pragma once

#include "app/widgets/picture.h"
#include "core/lab/rightness.h"

namespace gemmscope {

// C in a failing case, with each element right, wrong or never written. A tap reports its Cell.
class CaseMap : public Picture {
    Q_OBJECT

public:
    explicit CaseMap(const Look& look, QWidget* parent = nullptr);

    // It must have its elements.
    void setCase(const Rightness::Case& failure);
    void setRinged(std::optional<Cell> cell);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paint(Canvas& canvas, const QRectF& area) override;

private:
    void paintElements(Canvas& canvas, const QRectF& grid, double side) const;
    void paintPixels(Canvas& canvas, const QRectF& grid) const;
    void paintKey(Canvas& canvas, QRectF area) const;

    Rightness::Case m_case;
    QList<Rightness::Element::State> m_states; // those that occur
    std::optional<Cell> m_ringed;
};

} // namespace gemmscope
