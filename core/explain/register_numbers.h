#pragma once

#include "core/explain/trace.h"

#include <QString>

namespace gemmscope {

// Gives each value of a trace a register, as a compiler would: the lowest that is free, and that
// its instructions can name.
class RegisterNumbers {
public:
    enum Bank : std::uint8_t { Vectors, General, Predicates, Counters, Banks };
    static constexpr int largestBank = 32;

    explicit RegisterNumbers(const Trace& trace);

    static Bank bankOf(const ModelType& type);
    int vectorRegisters() const { return m_vectorRegisters; }

    // A value that the model did not see being made, such as a constant, gets the bank's last.
    int numberOf(model::Value value, const ModelType& type) const;
    QString nameOf(int number, const ModelType& type) const;

private:
    Range rangeOf(Bank bank) const;
    void findGroups();
    void assign(int step);
    int freeRun(Bank bank, int count, int step, int from) const;

    struct InGroup {
        int user = -1; // an instruction that needs it side by side with others
        int member = 0;
    };
    struct Tenant {
        int until = -1;
        bool isSum = false; // stays in sight after its last use, while there is room
    };

    const Trace& m_trace;
    int m_vectorRegisters;
    int m_firstForSums;
    bool m_keepsSums;
    std::vector<int> m_numbers; // of each instruction's first vector
    std::vector<InGroup> m_groups;
    std::vector<int> m_firstOfGroup; // by its user
    std::array<std::array<Tenant, largestBank>, Banks> m_tenants{};
};

} // namespace gemmscope
