#include "app/lab/remarks.h"

#include "app/widgets/button.h"
#include "app/widgets/label.h"
#include "core/text/text.h"

#include <QBoxLayout>
#include <QEvent>

namespace gemmscope {

Remarks::Remarks(const Look& look, QWidget* parent)
    : QWidget(parent)
    , m_look(look)
    , m_column(new QVBoxLayout(this)) {
    hide();
}

// The same ones keep their buttons, one of which may have the keyboard.
void Remarks::setRemarks(const QList<Remark>& remarks) {
    if (std::exchange(m_remarks, remarks) != remarks)
        makeRows();
}

void Remarks::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        makeRows();
    QWidget::changeEvent(event);
}

void Remarks::makeRows() {
    constexpr qsizetype longest = 600; // a template's error can fill pages
    for (QWidget* row : std::exchange(m_rows, {})) {
        m_column->removeWidget(row);
        row->hide();
        row->deleteLater(); // it may be in the middle of a click of its own
    }
    for (const Remark& remark : std::as_const(m_remarks)) {
        auto* row = m_rows.emplaceBack(new QWidget(this));
        auto* layout = new QHBoxLayout(row);
        const QString text =
            remark.text.size() > longest ? remark.text.first(longest) + "…" : remark.text;
        layout->addWidget(new Label(text, remark.role.constData()), 1);
        const auto addButton = [&](const QString& name, const auto& action) {
            auto* button = new Button(m_look, name);
            button->setMinimumWidth(m_look.pixels(84)); // so that those of several rows line up
            layout->addWidget(button, 0, Qt::AlignVCenter);
            connect(button, &Button::clicked, this, action);
        };
        if (remark.line > 0)
            addButton(Text::tr("Line %1").arg(remark.line),
                      [this, line = remark.line] { emit lineChosen(line); });
        if (!remark.lesson.isEmpty())
            addButton(Text::tr("Lesson"),
                      [this, lesson = remark.lesson] { emit lessonChosen(lesson); });
        m_column->addWidget(row);
        row->show();
    }
    setVisible(!m_remarks.isEmpty());
}

} // namespace gemmscope
