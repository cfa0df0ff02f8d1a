#include "core/lab/compilation.h"

#include <QCryptographicHash>
#include <QFile>

#include <list>

namespace gemmscope {
namespace {

// Where the kit has its headers precompiled, or would. It is the same for every workshop.
QString placeOfPrecompiled(const Workshop& workshop, const Compilation& compilation) {
    QStringList key = compilation.options;
    key.removeIf([&](const QString& option) { return option.contains(workshop.path({})); });
    key << compilation.headers;
    const QByteArray digest =
        QCryptographicHash::hash(key.join('\n').toUtf8(), QCryptographicHash::Sha1);
    return workshop.kit().path(digest.toHex() + ".pch");
}

} // namespace

// Each is moved into its place when it is whole, since other builds may be looking.
void precompile(const Workshop& workshop, const QList<Compilation>& compilations,
                const Watch& watch) {
    struct Making {
        Making(const Workshop& workshop, const Compilation& compilation, const QString& place)
            : whole(place)
            , unfinished(workshop.path(place.section('/', -1)))
            , run(compilation.options + QStringList{"-fpch-instantiate-templates", "-x",
                                                    "c++-header", place + ".h", "-o", unfinished},
                  workshop.path({})) {}

        QString whole;
        QString unfinished;
        ToolRun run;
    };
    std::list<Making> makings;
    for (const Compilation& compilation : compilations) {
        const QString place = placeOfPrecompiled(workshop, compilation);
        if (!compilation.mayPrecompile || !workshop.sharesKit() || QFile::exists(place))
            continue;
        // clang wants to find it later, unchanged. A rename never replaces a file.
        QFile::rename(workshop.write("headers.h", compilation.headers.toUtf8()), place + ".h");
        makings.emplace_back(workshop, compilation, place);
    }
    for (Making& making : makings) {
        if (making.run.wait(watch).succeeded)
            QFile::rename(making.unfinished, making.whole);
    }
}

bool compilesHeadersAlone(const Workshop& workshop, const Compilation& compilation,
                          const Watch& watch) {
    const QString headers = workshop.write(workshop.source().isC() ? "headers.c" : "headers.cpp",
                                           compilation.headers.toUtf8());
    return workshop.start(compilation.options + QStringList{"-w", "-fsyntax-only", headers})
        .wait(watch)
        .succeeded;
}

CompilerRun::CompilerRun(const Workshop& workshop, Compilation compilation)
    : m_workshop(workshop)
    , m_compilation(std::move(compilation))
    , m_precompiled(placeOfPrecompiled(workshop, m_compilation))
    , m_run(workshop.start(command())) {}

QStringList CompilerRun::command() const {
    QStringList command = m_compilation.options;
    if (m_compilation.mayPrecompile && QFile::exists(m_precompiled))
        command << "-include-pch" << m_precompiled;
    return command << m_compilation.files;
}

ToolRun::Report CompilerRun::wait(const Watch& watch) {
    const ToolRun::Report report = m_run.wait(watch);
    // An upgrade of the compiler, or of a header, leaves it stale.
    const bool wasStale = !report.succeeded &&
                          report.messages.contains("pch", Qt::CaseInsensitive) &&
                          QFile::remove(m_precompiled);
    return wasStale ? m_workshop.start(command()).wait(watch) : report;
}

} // namespace gemmscope
