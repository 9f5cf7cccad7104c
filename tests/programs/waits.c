// Makes known calls of the read and write families, then sleeps and prints for how many nanoseconds it was away.
#include <fcntl.h>
#include <stdio.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

#define KEEP __attribute__((noinline))

static char buffer[1000];
static volatile long moved;

KEEP void reads(int file)
{
    for (int i = 0; i < 20; ++i)
        moved += read(file, buffer, 1000);
}

KEEP void writes(int file)
{
    const struct iovec parts[] = {{buffer, 3}, {buffer, 4}};
    for (int i = 0; i < 10; ++i)
        moved += writev(file, parts, 2);
}

KEEP void fails(void)
{
    for (int i = 0; i < 5; ++i)
        moved += read(1000, buffer, 1000);
}

static long now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (time.tv_sec * 1000000000) + time.tv_nsec;
}

KEEP long naps(void)
{
    const long start = now();
    for (int i = 0; i < 3; ++i)
        usleep(20000);
    return now() - start;
}

int main(void)
{
    const int file = open("/dev/zero", O_RDWR);
    reads(file);
    writes(file);
    fails();
    printf("%ld\n", naps());
    return 0;
}
