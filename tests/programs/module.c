// Laid out like a kernel module: code for starting, for stopping and for errors lies in sections of its own.

#ifndef UNLOAD
#define UNLOAD ""
#endif

__attribute__((section(".modinfo"), used)) static const char magic[] = "vermagic=6.1.0-test SMP " UNLOAD;

int report(int code);
int counts[64];

static inline int twice(int value)
{
    return counts[value & 63] * 2;
}

__attribute__((section(".init.text"))) int start(void)
{
    return report(twice(1)) + 1;
}

__attribute__((section(".exit.text"))) int stop(void)
{
    return report(twice(2)) + 2;
}

__attribute__((section(".text.unlikely"), noinline, aligned(64))) int fail(int code)
{
    return report(twice(code));
}

int sum(int count)
{
    int total = 0;
    for (int index = 0; index < count; ++index)
        total += twice(total) + report(index);
    return total;
}

int probe(int code)
{
    return code < 0 ? fail(code) : report(code) + 3;
}
