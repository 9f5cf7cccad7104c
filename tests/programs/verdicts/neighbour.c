// Keeps a core, the caches and the memory bus busy in bursts of random length, until it is stopped: neighbour SEED.

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { Size = 64 << 20 };
static char memory[Size];
static volatile char sink;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

int main(int count, char** arguments)
{
    srand48(count > 1 ? strtol(arguments[1], 0, 10) : 1);
    for (;;) {
        for (const double end = now() + drand48(); now() < end;) {
            memmove(memory, memory + Size / 2, Size / 2);
            sink = memory[lrand48() % Size]++;
        }
        usleep((useconds_t)(5e5 * drand48()));
    }
}
