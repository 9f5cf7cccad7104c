// Loops whose shapes are known. It needs no library, so that it can be built for any architecture. A comment at the end
// of a line is what the tests look for.

#define APART __attribute__((noinline))

typedef float Floats __attribute__((vector_size(16)));

struct Node {
    struct Node* next;
    long value;
};

volatile long sink;

APART void nested(int count)
{
    for (int i = 0; i < count; ++i) { // nested 1
        sink = i;
        int k = 0;
        while (k < i) { // nested 2
            sink = k++;
        }
    }
    for (int i = 0; i < count; ++i) // nested 1
        sink = -i;
}

#define CASES(base)                                                                                                    \
    case 0: sink = (base); break;                                                                                      \
    case 1: sink += 2; break;                                                                                          \
    case 2: sink ^= (base); break;                                                                                     \
    case 3: sink *= 5; break;                                                                                          \
    case 4: sink |= (base); break;                                                                                     \
    case 5: sink -= (base); break;                                                                                     \
    case 6: sink &= (base); break;                                                                                     \
    case 7: sink >>= 3; break;                                                                                         \
    default: break;

APART void switches(const unsigned char* codes, int count)
{
    for (int i = 0; i < count; ++i) { // switches 1
        switch (codes[i]) {
            CASES(11)
        }
    }
    for (int i = 0; i < count; ++i) { // switches 1
        switch (codes[count + i]) {
            CASES(13)
        }
    }
}

APART __attribute__((cold)) void complain(int step)
{
    sink = step;
}

APART void seldom(const int* values, int count)
{
    for (int i = 0; i < count; ++i) { // seldom 1
        if (values[i] < 0) {
            complain(i);
            sink = -1;
        }
    }
}

static inline __attribute__((always_inline)) void repeat(int count)
{
    for (int i = 0; i < count; ++i) // inlined 2
        sink = i;
}

APART void inlined(int count)
{
    for (int i = 0; i < count; ++i) { // inlined 1
        repeat(i);
        sink = 0;
    }
}

APART void columns(double (*grid)[200], int count)
{
    for (int column = 0; column < count; ++column) {
        for (int row = 0; row < count; ++row)
            grid[row][column] += 1; // columns
    }
}

APART float summed(const float* values, int count)
{
    float sum = 0;
    for (int i = 0; i < count; ++i)
        sum += values[i]; // summed
    return sum;
}

APART long chased(const struct Node* node)
{
    long sum = 0;
    for (; node; node = node->next) // chased
        sum += 3;
    return sum;
}

APART void divided(unsigned* values, int count, unsigned by)
{
    for (int i = 0; i < count; ++i)
        values[i] /= by; // divided
}

APART void counted(long* counter, int count) // NOLINT(readability-non-const-parameter): the builtin writes
{
    for (int i = 0; i < count; ++i)
        __atomic_fetch_add(counter, i, __ATOMIC_RELAXED); // counted
}

APART void scaled(float* to, const float* from, int count)
{
    for (int i = 0; i < count; ++i) // scaled
        to[i] = from[i] * 3;
}

APART void packed(Floats* to, const Floats* from, int count)
{
    for (int i = 0; i < count; ++i)
        to[i] = from[i] * 3;
}

APART void recurrent(volatile float* values, int count)
{
    for (int i = 1; i < count; ++i)
        values[i] = values[i - 1] * 3;
}

APART long looked(const long* table, const unsigned* indices, int count)
{
    long sum = 0;
    for (int i = 0; i < count; ++i)
        sum ^= table[indices[i]]; // looked
    return sum;
}

APART long small(const long* table, const unsigned char* indices, int count)
{
    long sum = 0;
    for (int i = 0; i < count; ++i)
        sum ^= table[indices[i]];
    return sum;
}

APART void filtered(const int* values, int count)
{
    for (int i = 0; i < count; ++i) {
        if (values[i] & 8) // filtered
            sink = i ^ count;
    }
}

APART int twice(int value)
{
    sink = value;
    return 2 * value;
}

APART void called(int* values, int count)
{
    for (int i = 0; i < count; ++i)
        values[i] = twice(i); // called
}
