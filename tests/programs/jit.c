// A JIT compiler in miniature. "first" faults on 30 pages. "second" takes its address and faults on 20, then moves and
// faults on 10. It logs that in jit-PID.dump or, given an argument, in tmp/perf-PID.map, below the current folder.
#include <elf.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

// A function with a frame pointer, which stores to its argument.
#ifdef __aarch64__
static const uint32_t code[] = {0xA9BF7BFD, 0x910003FD, 0x3900001F, 0xA8C17BFD, 0xD65F03C0};
enum { Machine = EM_AARCH64, StoreOffset = 8 };
#else
static const uint8_t code[] = {0x55, 0x48, 0x89, 0xE5, 0xC6, 0x07, 0x01, 0x5D, 0xC3};
enum { Machine = EM_X86_64, StoreOffset = 4 };
#endif

static FILE* dump;
static FILE* map;

static void put(uint64_t value, size_t size)
{
    fwrite(&value, size, 1, dump);
}

static void begin(uint32_t type, size_t size)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    put(type, 4);
    put(16 + size, 4);
    put(((uint64_t)now.tv_sec * 1000000000) + (uint64_t)now.tv_nsec, 8);
}

static void* freshPage(void)
{
    return mmap(NULL, (size_t)getpagesize(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

static void install(char* page, const char* name)
{
    mprotect(page, sizeof code, PROT_READ | PROT_WRITE);
    memcpy(page, code, sizeof code);
    __builtin___clear_cache(page, page + sizeof code);
    if (map)
        fprintf(map, "%lx %zx %s\n", (uintptr_t)page, sizeof code, name);
}

static void load(char* page, const char* name, uint64_t index, uint32_t storingLine)
{
    install(page, name);
    if (!dump)
        return;
    begin(2, 16 + (2 * (16 + sizeof "toy.js")));
    put((uintptr_t)page, 8);
    put(2, 8);
    for (uint64_t entry = 0; entry < 2; ++entry) {
        put((uintptr_t)page + (entry * StoreOffset), 8);
        put(entry == 0 ? 1 : storingLine, 8);
        fwrite("toy.js", sizeof "toy.js", 1, dump);
    }
    begin(0, 40 + strlen(name) + 1 + sizeof code);
    const uint64_t fields[] = {(uint64_t)getpid() * 0x100000001, (uintptr_t)page, (uintptr_t)page, sizeof code, index};
    fwrite(fields, sizeof fields, 1, dump);
    fwrite(name, strlen(name) + 1, 1, dump);
    fwrite(code, sizeof code, 1, dump);
}

static void move(const char* from, char* to, const char* name, uint64_t index)
{
    install(to, name);
    if (!dump)
        return;
    const uint64_t fields[] = {
        (uint64_t)getpid() * 0x100000001, (uintptr_t)to, (uintptr_t)from, (uintptr_t)to, sizeof code, index};
    begin(1, sizeof fields);
    fwrite(fields, sizeof fields, 1, dump);
}

__attribute__((noinline)) void run(char* page, int times)
{
    mprotect(page, sizeof code, PROT_READ | PROT_EXEC);
    for (int i = 0; i < times; ++i)
        ((void (*)(void*))page)(freshPage());
}

int main(int count, char** arguments)
{
    (void)arguments;
    char path[64];
    snprintf(path, sizeof path, count > 1 ? "tmp/perf-%d.map" : "jit-%d.dump", getpid());
    FILE* log = fopen(path, "w+");
    if (!log)
        return 1;
    if (count > 1) {
        map = log;
    } else {
        dump = log;
        const uint32_t header[10] = {0x4A695444, 1, sizeof header, Machine, 0, (uint32_t)getpid()};
        fwrite(header, sizeof header, 1, dump);
        // This mapping is how a recording learns of the file.
        if (mmap(NULL, sizeof header, PROT_READ | PROT_EXEC, MAP_PRIVATE, fileno(dump), 0) == MAP_FAILED)
            perror(path);
    }
    char* here = freshPage();
    char* there = freshPage();
    load(here, "first", 1, 7);
    run(here, 30);
    load(here, "second", 2, 9);
    run(here, 20);
    move(here, there, "second", 2);
    run(there, 10);
    return fclose(log);
}
