#pragma once

#include "kernels/plan/product.h"
#include "tests/support/guarded_buffer.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <vector>

namespace gemmscope {

struct Case {
    Shape shape;
    bool transposeA = false;
    bool transposeB = false;
    Index gap = 0; // added to every leading dimension, and filled with NaN
    float alpha = 1;
    float beta = 0;
    Guard guard = Guard::After;
    unsigned seed = 1;
};

std::ostream& operator<<(std::ostream& out, const Case& c);

Case randomCase(std::mt19937& random, ElementType type, Index largest);

// Random matrices beside guard pages, and a reference to hold the result against.
class Problem {
public:
    Problem(ElementType type, const Case& description);

    const Product& product() const { return m_product; }

    // Gives every element of A and B one value.
    void fill(float value);
    void useSmallIntegers();
    void resetC();

    double resultAt(Index row, Index column) const;
    std::vector<std::byte> bytesOfC() const { return {m_c.all().begin(), m_c.all().end()}; }

    // Exact for 8-bit types, and within γ·|A||B| for fp32. The gaps of C must be untouched.
    testing::AssertionResult isRight() const;

private:
    template <class Value> void fillOperands(Value value);

    ElementType m_type;
    Case m_case;
    GuardedBuffer<std::byte> m_a;
    GuardedBuffer<std::byte> m_b;
    GuardedBuffer<std::byte> m_c;
    std::vector<std::byte> m_oldC;
    Product m_product;
};

} // namespace gemmscope
