#include "app/lab/lab_document.h"

#include "app/lab/code_editor.h"
#include "app/lab/lab_folders.h"
#include "app/lab/tries.h"
#include "core/code/source_tokens.h"
#include "core/results/files.h"
#include "tests/support/qt.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#include <random>

namespace gemmscope {
namespace {

class LabFile : public testing::Test {
protected:
    using enum LabDocument::State;

    static void writeInPlace(const QString& name, const QByteArray& contents) {
        QFile file(name);
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(contents);
    }

    void openWith(const QByteArray& contents) {
        writeInPlace(m_file, contents);
        m_document.open(m_file, {});
    }

    bool comesTo(const QString& text) {
        return QTest::qWaitFor([&] { return m_document.text() == text; }, 20'000);
    }

    bool comesTo(LabDocument::State state) {
        return QTest::qWaitFor([&] { return m_document.state() == state; }, 20'000);
    }

    QTemporaryDir m_folder;
    QString m_file = m_folder.filePath("mine.c");
    LabDocument m_document;
};

TEST_F(LabFile, FollowsEveryWayOfSaving) {
    openWith("first");
    const QSignalSpy saves(&m_document, &LabDocument::savedElsewhere);
    for (int round = 0; round < 2; ++round) { // the watch must outlive each
        writeInPlace(m_file, "in place");
        EXPECT_TRUE(comesTo("in place"));
        writeFile(m_file, "by renaming");
        EXPECT_TRUE(comesTo("by renaming"));
        QFile::remove(m_file);
        EXPECT_TRUE(comesTo(Deleted));
        EXPECT_EQ(m_document.text(), "by renaming");
        writeInPlace(m_file, "anew");
        EXPECT_TRUE(comesTo("anew"));
    }
    for (int number = 1; number <= 50; ++number)
        writeInPlace(m_file, QByteArray::number(number));
    EXPECT_TRUE(comesTo("50"));
    EXPECT_EQ(saves.size(), 7);
    EXPECT_EQ(m_document.state(), Saved);
}

TEST_F(LabFile, FollowsAFileWhoseFolderComesLater) {
    const QString file = m_folder.filePath("not/yet/new.c");
    m_document.open(file, "starter");
    EXPECT_EQ(m_document.text(), "starter");
    EXPECT_EQ(m_document.state(), New);
    ASSERT_TRUE(QDir(m_folder.path()).mkpath("not/yet"));
    writeInPlace(file, "theirs");
    EXPECT_TRUE(comesTo("theirs"));
}

TEST_F(LabFile, KeepsALinkAndThePermissions) {
    const QTemporaryDir elsewhere;
    const QString target = elsewhere.filePath("target.c");
    writeInPlace(target, "old");
    QFile::setPermissions(target, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner |
                                      QFile::ReadGroup);
    const QFile::Permissions permissions = QFile::permissions(target);
    ASSERT_TRUE(QFile::link(target, m_file));
    m_document.open(m_file, {});
    writeFile(target, "behind the link");
    ASSERT_TRUE(comesTo("behind the link"));

    m_document.setText("mine");
    m_document.save();
    EXPECT_TRUE(QFileInfo(m_file).isSymLink());
    EXPECT_EQ(readFile(target), "mine");
    EXPECT_EQ(QFile::permissions(target), permissions);
}

TEST_F(LabFile, KeepsLineEndsTheMarkAndBytesThatAreNotText) {
    openWith("\xef\xbb\xbf// \xc4\xda\xba\xcb\r\nint x;\r\n");
    EXPECT_TRUE(m_document.hasRawBytes());
    m_document.setText(m_document.text() + "// 新\n");
    m_document.save();
    EXPECT_EQ(readFile(m_file), "\xef\xbb\xbf// \xc4\xda\xba\xcb\r\nint x;\r\n// 新\r\n");
}

TEST_F(LabFile, KeepsBothTextsOfAConflict) {
    openWith("base");
    m_document.setText("mine");
    writeInPlace(m_file, "theirs"); // which no event has told of yet
    EXPECT_TRUE(isRefused([&] { m_document.save(); }, {"mine.c", "another program"}));
    EXPECT_EQ(m_document.state(), Conflict);
    EXPECT_EQ(readFile(m_file), "theirs");
    EXPECT_EQ(readFile(m_document.keepMine()), "theirs");
    EXPECT_EQ(readFile(m_file), "mine");

    m_document.setText("mine again");
    writeInPlace(m_file, "theirs again");
    ASSERT_TRUE(comesTo(Conflict));
    EXPECT_EQ(m_document.text(), "mine again");
    EXPECT_EQ(readFile(m_document.takeTheirs()), "mine again");
    EXPECT_EQ(m_document.text(), "theirs again");
    EXPECT_EQ(m_document.state(), Saved);
}

TEST_F(LabFile, KeepsUnsavedTextThroughAnotherFileAndACrash) {
    openWith("saved");
    m_document.setText("unsaved");
    m_document.open(m_folder.filePath("other.c"), {});
    m_document.open(m_file, {});
    EXPECT_EQ(m_document.text(), "unsaved");
    EXPECT_EQ(m_document.state(), Edited);

    // The first is never closed, as after a crash.
    m_document.setText("more \xe5\x86\x85");
    ASSERT_TRUE(QTest::qWaitFor(
        [&] { return Draft::of(m_file).value_or(Draft()).edited == m_document.bytes(); }, 20'000));
    writeInPlace(m_file, "changed meanwhile");
    LabDocument next;
    next.open(m_file, {});
    EXPECT_EQ(next.text(), m_document.text());
    EXPECT_EQ(next.state(), Conflict);
    next.keepMine();
    next.keepDraft();
    EXPECT_FALSE(Draft::of(m_file));
}

TEST_F(LabFile, KeepsItsTextWhenItCannotSaveOrOpen) {
    const QString blocked = m_folder.filePath("mine.c/inside.c"); // its folder is a file
    writeInPlace(m_file, "in the way");
    m_document.open(blocked, {});
    m_document.setText("precious");
    EXPECT_THROW(m_document.save(), WriteFailure);

    ASSERT_TRUE(QDir(m_folder.path()).mkdir("folder.c"));
    writeInPlace(m_folder.filePath("huge.c"), QByteArray(2 << 20, ' '));
    for (const auto& [name, why] :
         {std::pair("folder.c", "ordinary"), {"huge.c", "limit"}, {"notes.txt", ".cpp"}})
        EXPECT_TRUE(isRefused([&, file = m_folder.filePath(name)] { m_document.open(file, {}); },
                              {name, why}));
    EXPECT_EQ(m_document.path(), blocked);

    m_document.saveAs(m_folder.filePath("rescued.c"));
    EXPECT_EQ(readFile(m_folder.filePath("rescued.c")), "precious");
    EXPECT_FALSE(Draft::of(blocked));
}

TEST(LabEditor, GivesBackAnyBytes) {
    const QByteArrayList pieces{"a",
                                " ",
                                "\t",
                                "\n",
                                "\r\n",
                                "\r",
                                {1, '\0'},
                                "\xff",
                                "\xc3",
                                "é",
                                "内",
                                "😀",
                                "😁",
                                "\xc2\xa0",
                                "\xef\xbb\xbf",
                                "\xe2\x80\xa8",
                                "\xe2\x80\xa9",
                                "\xef\xb7\x90",
                                "\xef\xbf\xbc",
                                "\xef\xbf\xbe",
                                "\xee\x80\x81",
                                "\xed\xa0\x80",
                                "\xc0\x80"};
    const Look look;
    CodeEditor editor(look);
    std::mt19937 random(1);
    for (int round = 0; round < 400; ++round) {
        QByteArray bytes;
        for (auto count = random() % 12; count > 0; --count)
            bytes += pieces[qsizetype(random() % pieces.size())];
        FileText file = FileText::of(bytes);
        if (round % 2 == 0)
            editor.setPlainText(file.text);
        else
            editor.setText(file.text);
        file.text = editor.text();
        ASSERT_EQ(file.bytes().toHex(' ').toStdString(), bytes.toHex(' ').toStdString());
    }
}

TEST(LabEditor, IndentsAsCIsTyped) {
    const Look look;
    CodeEditor editor(look);
    for (const char* line :
         {"void f() {", "for (;;)", "if (x)", "y();", "while (z)", "{", "w();", "}", "}"}) {
        QTest::keyClicks(&editor, line);
        QTest::keyClick(&editor, Qt::Key_Return);
    }
    const QString typed = "void f() {\n    for (;;)\n        if (x)\n            y();\n    while "
                          "(z)\n    {\n        w();\n    }\n}\n";
    ASSERT_EQ(editor.text(), typed);

    editor.goToLine(2);
    QTest::keyClick(&editor, Qt::Key_Down, Qt::ShiftModifier);
    QTest::keyClick(&editor, Qt::Key_Tab);
    EXPECT_TRUE(
        mentions(editor.text(), {"{\n        for (;;)\n            if (x)\n            y"}));
    QTest::keyClick(&editor, Qt::Key_Backtab);
    QTest::keyClick(&editor, Qt::Key_Slash, Qt::ControlModifier);
    EXPECT_TRUE(mentions(editor.text(), {"{\n    // for (;;)\n    //     if (x)\n"}));
    QTest::keyClick(&editor, Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(editor.text(), typed);
}

TEST(LabEditor, MovesAMarkWithItsLine) {
    const Look look;
    CodeEditor editor(look);
    editor.setPlainText("one\ntwo\nthree");
    editor.setMarks({{2, true, "here"}, {99, false, "beyond"}}, {});
    editor.setText("zero\none\ntwo\nthree");
    EXPECT_EQ(editor.marks(), (QList<LineMark>{{3, true, "here"}, {4, false, "beyond"}}));
}

TEST(LabEditor, ColoursCommentsOverLinesStringsAndNumbers) {
    QStringList coloured;
    bool isInComment = false;
    for (const QString line :
         {"# include <x.h>", R"(f("//\"", 1e-3f); /* for)", "if */ x2 = '\"';"}) {
        for (const Token& token : tokensOf(line, isInComment))
            coloured << line.mid(token.begin, token.size) + ':' + "-KTICNS"[token.kind];
    }
    EXPECT_EQ(coloured.sliced(2).join(' '),
              R"(f(:- "//\"":S ,:- 1e-3f:N );:- /*:C for:C if:C */:C x2:- =:- '"':S ;:-)");
    EXPECT_EQ(coloured.front(), "# include:K");
}

TEST(LabTries, ShowTheFirstTheFastestAndTheLatest) {
    constexpr Shape shape{8, 8, 8};
    Tries tries;
    for (const double speed : {1, 2, 9, 3, 4, 5, 6}) {
        Result result;
        result.problem.shape = shape;
        result.speed.median = speed;
        tries.add(QString::number(speed), result);
    }
    tries.add("2");
    QList<int> numbers;
    for (const Try& each : tries.worthShowing(shape, "6"))
        numbers << each.number;
    EXPECT_EQ(numbers, (QList<int>{1, 3, 5, 6}));
    EXPECT_EQ(tries.all().size(), 7);
    EXPECT_TRUE(tries.worthShowing({9, 9, 9}, "6").isEmpty());
}

} // namespace
} // namespace gemmscope
