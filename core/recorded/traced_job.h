#pragma once

#include "core/explain/subject.h"
#include "core/lab/trace_messages.h"

#include <QByteArray>

#include <functional>

namespace gemmscope {

// Takes apart one answer of gemmscope-lab. The user's code has run in the same memory, so nothing
// is taken on trust: what does not fit throws a UserError.
class RecordReader {
public:
    explicit RecordReader(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    bool isAtEnd() const { return m_read == std::size_t(m_bytes.size()); }
    template <class Item> Item take() {
        Item item;
        std::memcpy(static_cast<void*>(&item), takeBytes(sizeof item).data(), sizeof item);
        return item;
    }
    std::string takeText() { return std::string(takeBytes(take<std::size_t>())); }
    static void expect(bool isSound);

private:
    std::string_view takeBytes(std::size_t count);

    QByteArray m_bytes;
    std::size_t m_read = 0;
};

// Runs one job on a subject's traced library, and has `read` take what follows each tag. Returns
// false if it was stopped. Throws a UserError if the user's code crashes or hangs.
bool runTracedJob(const QString& job, const Subject& subject, int run,
                  const std::function<void(lab::Tag, RecordReader&)>& read,
                  const std::function<bool()>& stopped);

} // namespace gemmscope
