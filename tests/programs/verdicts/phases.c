// Works through 32 MB in phases, one after another: phases PERCENT. A burst of noise hits one function alone, which is
// the hardest case for a single run. PERCENT scales the work of tenth().

#include <stdlib.h>

#define PHASE __attribute__((noinline, used))

enum { Size = 1 << 23 };
static unsigned table[Size];
static volatile unsigned long sink;

PHASE void fill(void)
{
    for (unsigned i = 0; i < Size; ++i)
        table[i] = (i * 1664525U + 1013904223U) % Size;
}

PHASE void sum(int passes)
{
    while (passes--) {
        unsigned long total = 0;
        for (unsigned i = 0; i < Size; ++i)
            total += table[i];
        sink = total;
    }
}

PHASE void chase(long steps)
{
    unsigned at = 0;
    while (steps--)
        at = table[at];
    sink = at;
}

PHASE void tenth(long rounds)
{
    unsigned long hash = 0;
    for (long i = 0; i < rounds; ++i)
        hash = (hash ^ table[i % 4096]) * 1099511628211UL;
    sink = hash;
}

PHASE void histogram(int passes)
{
    static unsigned bins[1 << 16];
    while (passes--) {
        for (unsigned i = 0; i < Size; ++i)
            ++bins[table[i] >> 7];
    }
    sink = bins[1];
}

int main(int count, char** arguments)
{
    fill();
    sum(24);
    chase(1500000);
    tenth(400000 * (count > 1 ? strtol(arguments[1], 0, 10) : 100));
    histogram(12);
}
