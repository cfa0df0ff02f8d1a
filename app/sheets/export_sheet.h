#pragma once

#include "app/export/exporter.h"
#include "app/sheets/sheet.h"

namespace gemmscope {

class ButtonGrid;

// The name is shown only among several.
struct NamedFigure {
    QString name;
    Figure figure;
};

// Saves one of some figures, or copies it. What came of that is told by the Exporter's signals.
class ExportSheet : public Sheet {
    Q_OBJECT

public:
    ExportSheet(SheetStack& stack, Exporter& exporter, const QList<NamedFigure>& figures);

private:
    const Figure& figure() const { return m_figures[m_chosen].figure; }
    bool isInUse(const QString& file) const;
    QString freshFile(const QString& extension) const;

    void addGifLengths();
    void chooseFigure(int number);
    void setDark(bool dark) { m_style.dark = dark; }
    void saveInFormat(int number);
    void askForName();
    void save(const QString& file);
    void copy();

    Exporter& m_exporter;
    QList<NamedFigure> m_figures;
    int m_chosen = 0;
    FigureStyle m_style;
    QString m_folder;
    ButtonGrid* m_formats;
};

} // namespace gemmscope
