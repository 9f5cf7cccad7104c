// Faults on a known number of pages under each kind of frame that is awkward to unwind.
#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#define KEEP __attribute__((noinline))
#define NO_TAIL_CALL __asm__ volatile("")

static sigjmp_buf afterTrap;
static volatile int unknownSize = 40;

KEEP void* untouched(void)
{
    // NOLINTNEXTLINE(bugprone-signal-handler): the only signal comes from trap(), so it interrupts no library call.
    return mmap(NULL, (size_t)getpagesize(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

KEEP void touch(int pages)
{
    for (int i = 0; i < pages; ++i)
        *(volatile char*)untouched() = 1;
}

// GCC describes this frame with DWARF expressions.
KEEP void realigned(void)
{
    _Alignas(128) char aligned[128];
    char variable[unknownSize];
    __asm__ volatile("" : : "r"(aligned), "r"(variable) : "memory");
    touch(11);
    NO_TAIL_CALL;
}

KEEP void handler(int number)
{
    touch(12);
    siglongjmp(afterTrap, number);
}

// It is interrupted at its first instruction, so the byte before belongs to something else.
KEEP void trap(void)
{
    __builtin_trap();
}

KEEP void inVdso(void)
{
    for (int i = 0; i < 13; ++i)
        clock_gettime(CLOCK_MONOTONIC_COARSE, untouched());
}

KEEP void large(void)
{
    char bytes[40000] = {0}; // The kernel's copy would end at a page that was never touched.
    __asm__ volatile("" : : "r"(bytes) : "memory");
    touch(14);
    NO_TAIL_CALL;
}

KEEP _Noreturn void leave(void)
{
    touch(15);
    _exit(0);
}

// Its return address lies beyond its end.
KEEP _Noreturn void lastCall(void)
{
    leave();
}

int main(void)
{
    void (*volatile opaque)(void) = trap;
    realigned();
    signal(SIGILL, handler);
    signal(SIGTRAP, handler);
    if (sigsetjmp(afterTrap, 1) == 0)
        opaque();
    inVdso();
    large();
    lastCall();
}
