#pragma once

#include "app/export/chart_figure.h"
#include "app/system/language.h"
#include "core/request/shape_file.h"

#include <QCommandLineParser>

namespace gemmscope {

// The command line. Each reader throws a Refusal that names a bad value.
class Arguments {
public:
    // Also sets the language, so that errors are in it.
    Arguments(const QStringList& words, Language& language);

    const QString& command() const { return m_command; } // empty for the window
    bool opensWindow() const { return m_command.isEmpty() || m_command == "lab"; }
    const QStringList& files() const { return m_files; }
    QString help() const;

    bool has(const char* option) const { return m_parser.isSet(option); }
    QString value(const char* option, const QString& usual = {}) const;
    QStringList values(const QString& option) const { return m_parser.values(option); }
    QStringList outputs() const { return values("output"); }
    QStringList inputs() const;
    QStringList compilerFlags() const;

    ElementType type() const;
    // Also prints the notes.
    ShapeFile shapesFromFiles() const;
    // With the labels of --label, if there are any, in place of their own.
    QList<ResultSet> resultsFromFiles() const;
    // None, or one for each of so many runs.
    QStringList labels(qsizetype runs) const;
    int rounds() const;
    // The names in --kernel, each once. Files among them are built with --cflags, and their
    // warnings printed. Without --type, the type is theirs. Nothing else of the request is filled
    // in.
    Request kernels(const QStringList& usual) const;
    // Starts with that.
    Request request(const QStringList& usualKernels, const QString& usualSizes) const;
    ChartOptions chartOptions() const;
    FigureStyle figureStyle() const;

private:
    QString list(const char* option, const QString& usual) const;
    std::optional<Form> form() const;

    QCommandLineParser m_parser;
    QString m_command;
    QStringList m_files;
};

} // namespace gemmscope
