#pragma once

#include "core/text/text.h"

#include <QString>
#include <gtest/gtest.h>

inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace gemmscope {

inline testing::AssertionResult mentions(const QString& text, const QStringList& parts) {
    for (const QString& part : parts) {
        if (!text.contains(part))
            return testing::AssertionFailure()
                   << '"' << text.toStdString() << "\" lacks \"" << part.toStdString() << '"';
    }
    return testing::AssertionSuccess();
}

inline testing::AssertionResult isRefused(const std::function<void()>& action,
                                          const QStringList& parts) {
    try {
        action();
    } catch (const Refusal& refusal) {
        return mentions(refusal.message(), parts);
    }
    return testing::AssertionFailure() << "it was accepted";
}

inline QString sourceFile(const QString& name) {
    return GEMMSCOPE_SOURCE_DIR "/" + name;
}

} // namespace gemmscope
