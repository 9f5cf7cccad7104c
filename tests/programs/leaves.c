// Reaches a function without a frame in several ways. Each way faults on its own number of pages.

#include <sys/mman.h>

#ifdef __clang__
#define APART __attribute__((noinline))
#else
#define APART __attribute__((noipa))
#endif
// Keeps the call before it from becoming a jump.
#define STAY() __asm__ volatile("" ::: "memory")
#define TOUCH(pages, count)                                                                                            \
    for (long page = 0; page < (count); ++page)                                                                        \
    ((volatile char*)(pages))[page << 16] = 1

void exported(char* pages, long count);

#ifdef LIBRARY

static APART void hidden(char* pages, long count)
{
    TOUCH(pages, count);
}

void exported(char* pages, long count)
{
    hidden(pages, count);
    STAY();
}

#else

typedef void Way(char* pages, long count);

APART void touch(char* pages, long count)
{
    TOUCH(pages, count);
}

APART void direct(char* pages, long count)
{
    touch(pages, count);
    STAY();
}

APART void direct2(char* pages, long count)
{
    touch(pages, count);
    __asm__ volatile("nop");
}

Way* volatile toTouch = touch;
Way* volatile toDirect = direct;

APART void twice(char* pages, long count)
{
    touch(pages, count / 2);
    touch(pages, count);
    STAY();
}

APART void indirect(char* pages, long count)
{
    toTouch(pages, count);
    STAY();
}

APART void jumpsToCaller(char* pages, long count)
{
    direct2(pages, count);
}

APART void jumpsToLeaf(char* pages, long count)
{
    touch(pages, count);
}

APART void framed(char* pages, long count)
{
    touch(pages, 0);
    TOUCH(pages, count);
}

// Either this or the function that it jumps to may own the frame.
APART void either(char* pages, long count)
{
    toTouch(pages, 0);
    toDirect(pages, count);
}

APART char* fresh(void)
{
    char* pages = mmap(0, 20 << 16, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    madvise(pages, 20 << 16, MADV_NOHUGEPAGE);
    return pages;
}

APART void outer(void)
{
    direct(fresh(), 11);
    twice(fresh(), 12);
    indirect(fresh(), 13);
    jumpsToCaller(fresh(), 14);
    jumpsToLeaf(fresh(), 15);
    exported(fresh(), 16);
    framed(fresh(), 17);
    STAY();
}

APART void unproven(void)
{
    toDirect(fresh(), 18);
    STAY();
}

APART void forks(void)
{
    either(fresh(), 19);
    STAY();
}

int main(void)
{
    outer();
    unproven();
    forks();
    return 0;
}

#endif
