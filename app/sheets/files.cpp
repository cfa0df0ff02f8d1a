#include "core/results/files.h"
#include "app/sheets/sheets.h"
#include "app/system/platform.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace gemmscope {
namespace {

void saveAndTell(Shell& shell, const Figure& figure, const QString& file, FigureStyle style) {
    figure.save(file, style);
    shell.sheet().dismiss();
    shell.notify(Text::tr("Saved as %1").arg(file));
}

void pushSaveAs(Shell& shell, const Figure& figure, FigureStyle style) {
    const auto save = [&shell, figure, style] {
        const QString file = QDir(exportFolder()).absoluteFilePath(shell.sheet().text());
        extensionOf(file, figure.extensions());
        const auto write = [&shell, figure, file, style] {
            saveAndTell(shell, figure, file, style);
        };
        if (!QFile::exists(file))
            return write();
        shell.sheet().push([&shell, file, write] {
            return SheetContents{
                Text::tr("Replace this file?"),
                {{{{Text::tr("Keep it"), [&shell] { shell.sheet().back(); }, Choice::Primary},
                   {Text::tr("Replace"), write}},
                  0,
                  file}}};
        });
    };
    shell.sheet().setText(freshName(exportFolder(), "gemmscope-" + figure.stem, "png"));
    shell.sheet().push([save] {
        return SheetContents{
            Text::tr("Save as"), {{{{Text::tr("Save"), save, Choice::Primary}}}}, true, save};
    });
}

} // namespace

Sheet::Source exportSheet(Shell& shell, const Figure& figure) {
    if (shell.kiosk)
        throw Refusal(Text::tr("This demonstration saves no files."));
    return [&shell, figure, style = std::make_shared<FigureStyle>(), folder = exportFolder()] {
        QList<Choice> formats;
        for (const QString& extension : figure.extensions())
            formats << Choice{extension.toUpper(), [=, &shell] {
                saveAndTell(shell, figure, freshName(folder, "gemmscope-" + figure.stem, extension),
                            *style);
            }, Choice::Primary};
        QList<Choice> others{
            {Text::tr("Dark ground"), [style] { style->dark = !style->dark; },
             Choice::chosenIf(style->dark)},
            {Text::tr("Save as…"), [=, &shell] { pushSaveAs(shell, figure, *style); }}};
        if (!isOnConsole()) {
            others << Choice{Text::tr("Copy the picture"), [=, &shell] {
                QGuiApplication::clipboard()->setImage(figure.image(*style));
                shell.sheet().dismiss();
                shell.notify(Text::tr("Copied to the clipboard."));
            }};
        }
        return SheetContents{
            Text::tr("Export"),
            {{formats, 0, Text::tr("One tap saves under a new name in %1").arg(folder)}, {others}}};
    };
}

void pushFilePicker(Shell& shell, const QStringList& patterns,
                    const std::function<void(const QString&)>& pick) {
    struct Place {
        QDir folder;
        qsizetype first = 0;
    };
    shell.sheet().push([=, place = std::make_shared<Place>(Place{QDir(exportFolder())})] {
        constexpr qsizetype perPage = 60;
        const auto goTo = [place](const QString& path) {
            return [=] { *place = {QDir(QDir::cleanPath(path))}; };
        };
        const QList<Choice> shortcuts{
            {Text::tr("↑ Up"), goTo(place->folder.absoluteFilePath(".."))},
            {Text::tr("Home"), goTo(QDir::homePath())},
            {Text::tr("Working folder"), goTo(QDir::currentPath())},
            {Text::tr("Drives"), goTo("/media")}};
        const QFileInfoList entries = place->folder.entryInfoList(
            patterns, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot,
            QDir::DirsLast | QDir::Name | QDir::IgnoreCase);
        QList<Choice> choices;
        for (const QFileInfo& entry : entries.mid(place->first, perPage)) {
            const QString path = entry.absoluteFilePath();
            choices << (entry.isDir() ? Choice{entry.fileName() + '/', goTo(path), Choice::Faded}
                                      : Choice{entry.fileName(), [=] { pick(path); }});
        }
        if (place->first + perPage < entries.size())
            choices << Choice{Text::tr("More…"), [place] { place->first += perPage; }};
        return SheetContents{
            place->folder.absolutePath(),
            {{shortcuts},
             {choices, 2,
              entries.isEmpty() ? Text::tr("There is no such file here.") : QString()}}};
    });
}

} // namespace gemmscope
