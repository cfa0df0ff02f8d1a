#pragma once

#include <QString>

#include <optional>

namespace gemmscope {

// A file's unsaved text, in the user's data folder.
struct Draft {
    QByteArray base; // what the file held when the editing began
    QByteArray edited;

    static std::optional<Draft> of(const QString& file);
    // Throws a WriteFailure.
    void keepFor(const QString& file) const;
    static void discard(const QString& file);
};

} // namespace gemmscope
