#pragma once

#include "app/widgets/button.h"
#include "app/widgets/card.h"

class QBoxLayout;

namespace gemmscope {

class Label;

// A card of the Lab: a title with a note under it and buttons beside them, and a column below.
class LabCard : public Card {
    Q_OBJECT

public:
    // Fades all below the title, and says why in place of the note.
    void setStale(bool isStale);

protected:
    explicit LabCard(const Look& look);

    const Look& look() const { return m_look; }
    void setHeading(const QString& title, const QString& note);
    Button* addButton();
    QBoxLayout* column() const { return m_column; }

private:
    void showNote();

    const Look& m_look;
    Label* m_title;
    Label* m_note;
    QBoxLayout* m_header;
    QWidget* m_body;
    QBoxLayout* m_column;
    QString m_noteText;
    bool m_isStale = false;
};

// An empty text takes no room.
void showText(Label* label, const QString& text, const char* role);

} // namespace gemmscope
