#pragma once

#include "app/widgets/look.h"

class QVBoxLayout;

namespace gemmscope {

struct Remark {
    QString text;
    QByteArray role = {}; // of its label
    int line = 0;
    QString lesson = {};

    bool operator==(const Remark&) const = default;
};

// Sentences, each with buttons to its line and its lesson if it has them. Hidden while it has none.
class Remarks : public QWidget {
    Q_OBJECT

public:
    explicit Remarks(const Look& look, QWidget* parent = nullptr);

    void setRemarks(const QList<Remark>& remarks);

signals:
    void lineChosen(int line);
    void lessonChosen(const QString& lesson);

protected:
    void changeEvent(QEvent* event) override;

private:
    void makeRows();

    const Look& m_look;
    QVBoxLayout* m_column;
    QList<Remark> m_remarks;
    QList<QWidget*> m_rows;
};

} // namespace gemmscope
