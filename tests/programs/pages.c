// A program whose page-fault profile is known beforehand: each function meets untouched pages with one kind of
// instruction, a set number of times. With the argument "child" the work is done after a fork.
#include <stddef.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define KEEP __attribute__((noinline))

static size_t pageSize;

KEEP volatile char* untouched(size_t pages)
{
    void* memory = mmap(NULL, pages * pageSize, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    madvise(memory, pages * pageSize, MADV_NOHUGEPAGE);
    return memory;
}

KEEP void writer(size_t pages)
{
    volatile char* memory = untouched(pages);
    for (size_t i = 0; i < pages; ++i)
        memory[i * pageSize] = 1; // the writing line
}

KEEP int reader(size_t pages)
{
    const volatile char* memory = untouched(pages);
    int sum = 0;
    for (size_t i = 0; i < pages; ++i)
        sum += memory[i * pageSize]; // the reading line
    return sum;
}

static inline __attribute__((always_inline)) void poke(volatile char* byte)
{
    *byte = 2; // the inlined line
}

KEEP void inliner(size_t pages)
{
    volatile char* memory = untouched(pages);
    for (size_t i = 0; i < pages; ++i)
        poke(memory + (i * pageSize)); // the inlining line
}

KEEP void recurse(int depth, size_t pages)
{
    if (depth > 0)
        recurse(depth - 1, pages);
    else
        writer(pages);
    __asm__ volatile(""); // keeps the calls from becoming jumps
}

int main(int count, char** arguments)
{
    pageSize = (size_t)sysconf(_SC_PAGESIZE);
    if (count > 1 && strcmp(arguments[1], "child") == 0 && fork() > 0)
        return wait(NULL) < 0;
    writer(600);
    const int sum = reader(400);
    inliner(300);
    recurse(5, 200);
    return sum;
}
