#include "app/sheets/export_sheet.h"

#include "app/sheets/save_as_sheet.h"
#include "app/sheets/sheet_stack.h"
#include "app/system/platform.h"
#include "app/widgets/button_grid.h"
#include "app/widgets/label.h"
#include "app/widgets/messages.h"
#include "core/results/files.h"

#include <QDir>

namespace gemmscope {

ExportSheet::ExportSheet(SheetStack& stack, Exporter& exporter, const QList<NamedFigure>& figures)
    : Sheet(stack, Text::tr("Export"))
    , m_exporter(exporter)
    , m_figures(figures)
    , m_folder(exportFolder()) {
    if (figures.size() > 1) {
        auto* names = add(new ButtonGrid(look(), int(std::min<qsizetype>(figures.size(), 4))));
        for (const NamedFigure& each : figures)
            names->add(each.name);
        names->setCurrent(0);
        connect(names, &ButtonGrid::chosen, this, &ExportSheet::chooseFigure);
    }

    add(new Label(Text::tr("One tap saves under a new name in %1").arg(m_folder)));
    m_formats = add(new ButtonGrid(look(), ButtonGrid::oneRow, ButtonGrid::NoneChecked));
    connect(m_formats, &ButtonGrid::chosen, this, &ExportSheet::saveInFormat);
    chooseFigure(0);
    if (figure().data.contains("gif"))
        addGifLengths();

    auto* others = add(new ButtonGrid(look(), ButtonGrid::oneRow, ButtonGrid::NoneChecked));
    Button* dark = others->add(Text::tr("Dark ground"));
    dark->setCheckable(true);
    connect(dark, &Button::toggled, this, &ExportSheet::setDark);
    connect(others->add(Text::tr("Save as…")), &Button::clicked, this, &ExportSheet::askForName);
    if (!isOnConsole())
        connect(others->add(Text::tr("Copy the picture")), &Button::clicked, this,
                &ExportSheet::copy);
}

void ExportSheet::addGifLengths() {
    static constexpr std::array lengths{8, 24, 60, 200};
    add(new Label(Text::tr("A GIF starts here, and goes on for")));
    auto* buttons = add(new ButtonGrid(look()));
    for (const int steps : lengths)
        buttons->add(Text::tr("%1 steps").arg(steps))->setChecked(steps == m_style.gifSteps);
    connect(buttons, &ButtonGrid::chosen, this,
            [this](int number) { m_style.gifSteps = lengths.at(std::size_t(number)); });
}

// A file that is still being written is not yet in the folder.
bool ExportSheet::isInUse(const QString& file) const {
    return QFile::exists(file) || m_exporter.isSaving(file);
}

QString ExportSheet::freshFile(const QString& extension) const {
    for (int number = 1;; ++number) {
        QString file = QDir(m_folder).filePath(
            QString("gemmscope-%1-%2.%3").arg(figure().stem, QString::number(number), extension));
        if (!isInUse(file))
            return file;
    }
}

void ExportSheet::chooseFigure(int number) {
    m_chosen = number;
    m_formats->clear();
    for (const QString& extension : figure().extensions())
        setRole(m_formats->add(extension.toUpper()), "primary");
}

void ExportSheet::saveInFormat(int number) {
    save(freshFile(figure().extensions().value(number)));
}

void ExportSheet::askForName() {
    const QStringList extensions = figure().extensions();
    auto* sheet = new SaveAsSheet(stack(), Text::tr("Save as"), freshFile(extensions.front()),
                                  extensions, std::bind_front(&ExportSheet::isInUse, this));
    connect(sheet, &SaveAsSheet::fileChosen, this, &ExportSheet::save);
    stack().push(sheet);
}

void ExportSheet::save(const QString& file) {
    if (attempt(this, [&] { m_exporter.save(figure(), file, m_style); }))
        stack().dismiss();
}

void ExportSheet::copy() {
    if (attempt(this, [this] { m_exporter.render(figure(), m_style); }))
        stack().dismiss();
}

} // namespace gemmscope
