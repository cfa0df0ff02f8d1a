#include "app/lab/lab_sheets.h"

#include "app/lab/code_editor.h"
#include "app/lab/exercise_list.h"
#include "app/lab/lab_folders.h"
#include "app/sheets/file_sheet.h"
#include "app/sheets/save_as_sheet.h"
#include "app/sheets/sheet_stack.h"
#include "app/sheets/size_picker.h"
#include "app/system/platform.h"
#include "app/widgets/label.h"
#include "app/widgets/list_view.h"
#include "app/widgets/messages.h"
#include "core/charts/rows.h"
#include "core/results/files.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gemmscope {
namespace {

void doAndClose(SheetStack& stack, const std::function<void()>& action) {
    if (attempt(&stack, action))
        stack.dismiss();
}

Sheet* saveLabFileAsSheet(SheetStack& stack, Workbench& bench) {
    const QFileInfo now(bench.document().path());
    auto* sheet = new SaveAsSheet(
        stack, Text::tr("Save as"), freshName(now.path(), now.completeBaseName(), now.suffix()),
        {"c", "cpp"}, [](const QString& file) { return QFile::exists(file); });
    QObject::connect(sheet, &SaveAsSheet::fileChosen, sheet, [&stack, &bench](const QString& file) {
        doAndClose(stack, [&] { bench.saveAsAndRun(file); });
    });
    return sheet;
}

QString lineOfTry(const Try& each, const Workbench& bench) {
    QStringList parts{each.name()};
    for (const Result& result : each.results) {
        const QString speed = result.isVerified()
                                  ? rateText(result.speed.median) + ' ' + rateUnit(result.type)
                                  : remarkOn(result);
        parts << Text::tr("%1 at %2").arg(speed, shapeText(result.problem.shape));
    }
    if (each.results.isEmpty())
        parts << Text::tr("no speed");
    if (each.text == bench.document().text())
        parts << Text::tr("in the editor");
    return parts.join(" · ");
}

} // namespace

ExercisesSheet::ExercisesSheet(SheetStack& stack, Workbench& bench)
    : Sheet(stack, Text::tr("Exercises")) {
    connect(add(new ExerciseList(look(), bench)), &ExerciseList::exerciseChosen, this,
            &ExercisesSheet::exerciseChosen);
    add(new Label(Text::tr("Each has a file of its own in %1").arg(labFolder()), "note"));
}

SolutionSheet::SolutionSheet(SheetStack& stack, Workbench& bench, const Exercise& exercise)
    : Sheet(stack, Text::tr("A solution of “%1”").arg(exercise.title())) {
    auto* code = add(new CodeEditor(look()));
    code->setReadOnly(true);
    code->setPlainText(QString::fromUtf8(exercise.solution()).trimmed());
    code->setAccessibleName(title());
    code->setMinimumHeight(std::min(look().pixels(18.0 * (code->blockCount() + 1)),
                                    stack.parentWidget()->height() - look().pixels(130)));
    connect(add(new Button(look(), Text::tr("Run it as a file of its own"))), &Button::clicked,
            this, [&stack, &bench, &exercise] {
        doAndClose(stack, [&] { bench.openSolutionOf(exercise); });
    });
}

LabFileSheet::LabFileSheet(SheetStack& stack, Workbench& bench) : Sheet(stack, Text::tr("File")) {
    const LabDocument& document = bench.document();
    add(new Label(document.path()));
    add(new Label(Text::tr("It runs again whenever it is saved, here or in any other editor."),
                  "note"));
    auto* items = add(new ButtonGrid(look(), 2, ButtonGrid::NoneChecked));
    const auto addItem = [&](const QString& name, const auto& action) {
        connect(items->add(name), &Button::clicked, this, action);
    };
    const auto addText = [&](const QString& name, const QString& text) {
        if (text != document.text())
            addItem(name, [&stack, &bench, text] {
                doAndClose(stack, [&] { bench.replaceText(text); });
            });
    };
    addItem(Text::tr("Open…"), [&] { stack.push(openFileSheet(stack, bench)); });
    addItem(Text::tr("New file…"), [&] { stack.push(newFileSheet(stack, bench)); });
    addItem(Text::tr("Copy a rung…"), [&] { stack.push(new RungsSheet(stack, bench)); });
    addItem(Text::tr("Save as…"), [&] { stack.push(saveLabFileAsSheet(stack, bench)); });
    if (!isOnConsole()) {
        addItem(Text::tr("Copy the path"), [&] {
            QGuiApplication::clipboard()->setText(document.path());
            showMessage(&stack, Text::tr("Copied to the clipboard."));
            stack.dismiss();
        });
    }
    addText(Text::tr("Back to the saved text"), document.savedText());
    if (bench.exercise() != nullptr)
        addText(Text::tr("Back to the starter"), QString::fromUtf8(bench.exercise()->starter()));
}

// A name that is in use is simply opened.
Sheet* newFileSheet(SheetStack& stack, Workbench& bench) {
    auto* sheet = new SaveAsSheet(stack, Text::tr("New file"), freshName(labFolder(), "mine", "c"),
                                  {"c", "cpp"}, [](const QString&) { return false; });
    QObject::connect(sheet, &SaveAsSheet::fileChosen, sheet, [&stack, &bench](const QString& file) {
        doAndClose(stack, [&] { bench.open(file); });
    });
    return sheet;
}

Sheet* openFileSheet(SheetStack& stack, Workbench& bench) {
    auto* sheet = new FileSheet(stack, {"*.c", "*.cpp"}, QFileInfo(bench.document().path()).path());
    QObject::connect(sheet, &FileSheet::fileChosen, sheet, [&stack, &bench](const QString& file) {
        doAndClose(stack, [&] { bench.open(file); });
    });
    return sheet;
}

RungsSheet::RungsSheet(SheetStack& stack, Workbench& bench)
    : Sheet(stack, Text::tr("Start from a copy of a rung")) {
    auto* grid = add(new ButtonGrid(look(), 4, ButtonGrid::NoneChecked));
    for (const Kernel& rung : catalogue()) {
        if (rung.role() != Role::Rung)
            continue;
        const QString type =
            rung.type() == ElementType::F32 ? QString() : " · " + typeName(rung.type());
        Button* button = grid->add(qs(rung.name) + type);
        button->setKernel(qs(rung.name));
        button->setNote(rung.runsOn(Target::host()) ? QString() : Text::tr("on the model"));
        connect(button, &Button::clicked, this,
                [&stack, &bench, &rung] { doAndClose(stack, [&] { bench.openCopyOf(rung); }); });
    }
}

TriesSheet::TriesSheet(SheetStack& stack, Workbench& bench) : Sheet(stack, Text::tr("Tries")) {
    QList<Try> tries = bench.tries();
    std::ranges::reverse(tries);
    if (tries.isEmpty()) {
        add(new Label(Text::tr("There are none yet.")));
        return;
    }
    add(new Label(Text::tr("Choose one to have its text back in the editor. The text that is there "
                           "now stays in this list.")));
    auto* list = add(new ListView);
    list->setAccessibleName(title());
    for (const Try& each : std::as_const(tries))
        list->addItem(lineOfTry(each, bench));
    connect(list, &ListView::chosen, this, [&stack, &bench, tries](int row) {
        doAndClose(stack, [&] { bench.replaceText(tries[row].text); });
    });
}

LabSizeSheet::LabSizeSheet(SheetStack& stack, Workbench& bench)
    : Sheet(stack, Text::tr("The size at which it is timed and modelled")) {
    QStringList presets{"64", "128", "256", "257", "512", "1024"};
    const auto [m, n, k] =
        bench.exercise() != nullptr ? bench.exercise()->shape() : Shape{100, 37, 512};
    if (m != n || n != k || !presets.contains(QString::number(n)))
        presets << QString("%1x%2x%3").arg(m).arg(n).arg(k);
    auto* picker = add(new SizePicker(stack, presets));
    picker->setShapes({{bench.report().shape}});
    connect(picker, &SizePicker::shapesChosen, this,
            [&stack, &bench, picker](const QList<NamedShape>& shapes) {
        doAndClose(stack, [&] { bench.setShape(shapes.front().shape); });
        picker->setShapes({{bench.report().shape}});
    });
}

} // namespace gemmscope
