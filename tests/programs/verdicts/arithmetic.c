// A few kernels that take turns and stay in the L1 cache: arithmetic PERCENT. A busy sibling core slows those that fill
// the pipeline, and hardly those that wait for one result after another. PERCENT scales the work of tenth().

#include <stdlib.h>

#define KERNEL __attribute__((noinline, used))

static volatile double sink;
static float values[2048];

KERNEL void tenth(long rounds)
{
    unsigned long x = 1;
    while (rounds--)
        x = x * 6364136223846793005UL + (x >> 29);
    sink = (double)x;
}

KERNEL void divide(long rounds)
{
    double x = 1.5;
    while (rounds--)
        x = 1 + 1 / x;
    sink = x;
}

KERNEL void scale(long rounds)
{
    while (rounds--) {
        for (int i = 0; i < 2048; ++i)
            values[i] = values[i] * 0.5F + 1;
    }
}

KERNEL void guess(long rounds)
{
    static unsigned long x = 1;
    while (rounds--) {
        x = x * 6364136223846793005UL + 1;
        if (x >> 63)
            sink = 1;
    }
}

KERNEL void mix(long rounds)
{
    unsigned long a = 1;
    unsigned long b = 2;
    unsigned long c = 3;
    unsigned long d = 4;
    while (rounds--) {
        a += b ^ (a << 3);
        b += c ^ (b >> 5);
        c += d ^ (c << 7);
        d += a ^ (d >> 9);
    }
    sink = (double)(a + b + c + d);
}

int main(int count, char** arguments)
{
    const long percent = count > 1 ? strtol(arguments[1], 0, 10) : 100;
    for (int step = 0; step < 400; ++step) {
        tenth(1000 * percent);
        divide(50000);
        scale(1500);
        guess(50000);
        mix(150000);
    }
}
