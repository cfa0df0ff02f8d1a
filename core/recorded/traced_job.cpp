#include "core/recorded/traced_job.h"

#include "core/explain/memory_map.h"
#include "core/lab/user_kernel.h"
#include "core/rivals/patience.h"

namespace gemmscope {

void RecordReader::expect(bool isSound) {
    if (!isSound)
        throw ChildLost(ChildLost::Cause::Ended,
                        Text::tr("It overwrote memory that is not its own."));
}

std::string_view RecordReader::takeBytes(std::size_t count) {
    expect(count <= std::size_t(m_bytes.size()) - m_read);
    return {m_bytes.constData() + std::exchange(m_read, m_read + count), count};
}

bool runTracedJob(const QString& job, const Subject& subject, int run,
                  const std::function<void(lab::Tag, RecordReader&)>& read,
                  const std::function<bool()>& stopped) try {
    const Plan plan = subject.plan();
    const MemoryMap memory(plan, Form::NN);
    const lab::TraceOrder order{.plan = plan,
                                .lengths = subject.target().lengths,
                                .caches = subject.board->core.caches,
                                .starts = {memory.start(MemoryMap::OfA),
                                           memory.start(MemoryMap::OfB),
                                           memory.start(MemoryMap::OfC)},
                                .run = run};

    // It answers many times a second, once it has filled its matrices.
    const double seconds = Patience::usualGrace();
    const double secondsToFill = double(plan.format().bytesOf(plan.shape)) * 1e-7;
    const Watch watch;
    const std::unique_ptr<ChildProcess> child = subject.user->start(job, Backend::Model, watch);
    for (RecordReader records(child->askForBytes(order, seconds + secondsToFill)); !stopped();
         records = RecordReader(child->askForBytes(std::byte{}, seconds))) {
        while (!records.isAtEnd()) {
            const auto tag = records.take<lab::Tag>();
            if (tag == lab::Tag::End)
                return true;
            read(tag, records);
        }
    }
    return false;
} catch (const ChildLost& lost) {
    throw UserError(sentences({Text::tr("%1 cannot be followed at %2.")
                                   .arg(subject.user->name(), shapeText(subject.shape)),
                               lost.message()}));
}

} // namespace gemmscope
