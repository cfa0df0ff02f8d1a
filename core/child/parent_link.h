#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace gemmscope {

// Has this process killed when the thread that started it ends.
void dieWithParent();

// A helper program's end of a ChildProcess. It is made first thing in main(), and needs no Qt.
// From then on, standard input is empty, and standard output goes where standard error does, so
// that no other code can get between the messages.
class ParentLink {
public:
    ParentLink();

    // Absent once the parent has gone.
    template <class Question> std::optional<Question> nextQuestion() const {
        Question question;
        if (!receive(std::as_writable_bytes(std::span(&question, 1))))
            return std::nullopt;
        return question;
    }

    template <class Answer> void answer(const Answer& answer) const {
        send(std::as_bytes(std::span(&answer, 1)));
    }

    void answerWithBytes(std::span<const std::byte> bytes) const {
        answer(std::uint64_t{bytes.size()});
        send(bytes);
    }

private:
    bool receive(std::span<std::byte> bytes) const;
    void send(std::span<const std::byte> bytes) const;

    int m_input;
    int m_output;
};

} // namespace gemmscope
