// Known numbers of calls for gprof: heavy runs 11 times, 10 of them from middle, and ping and pong call each other.
static volatile unsigned long sink;

__attribute__((noinline, used)) static void heavy(void)
{
    unsigned long x = 1;
    for (long n = 0; n < 10000000; ++n) {
        x = x * 6364136223846793005UL + (x >> 29U);
        __asm__ volatile("" : "+r"(x));
    }
}

__attribute__((noinline, used)) static void middle(void)
{
    for (int i = 0; i < 10; ++i)
        heavy();
}

static void pong(int depth);

__attribute__((noinline, used)) static void ping(int depth)
{
    if (depth > 0)
        pong(depth - 1);
    ++sink;
}

__attribute__((noinline, used)) static void pong(int depth)
{
    ping(depth);
    ++sink;
}

int main(void)
{
    middle();
    heavy();
    ping(3);
    return 0;
}
