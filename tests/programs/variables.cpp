// Variables with known layouts, and loops whose instructions have labels.

#include <atomic>

// NOLINTBEGIN(modernize-avoid-c-arrays): fields are named through arrays as C has them
struct Slot {
    long key;
    std::atomic<long> count;
    long spare;
};

struct Counts {
    long hits;
};

struct Totals : Counts {
    std::atomic<long> misses;
    Slot slots[4];
};

struct Pages {
    char first[20 * 4096];
    char second[30 * 4096];
};

namespace stats {
Totals totals;
}
Slot slots[3] = {{1, 2, 3}};
alignas(64) long table[1000];
alignas(4096) volatile Pages pages;
// NOLINTEND(modernize-avoid-c-arrays)

#ifdef __x86_64__
asm(R"(
    .text
    .type walk, @function
walk:
walkLoop:
    test %esi, %edi
walkSkip:
    je walkNext
walkCall:
    call *%rdx
walkNext:
    dec %edi
    nop
    nop
walkAgain:
    jne walkLoop
walkEnd:
    ret
    .size walk, . - walk
    .type first, @function
first:
    ret
    .size first, . - first
    .type second, @function
second:
    ret
    .size second, . - second
    .type chase, @function
chase:
    mov (%rdi), %rdi
chaseNext:
    test %rdi, %rdi
    jne chase
    ret
    .size chase, . - chase
)");
#endif

int main()
{
    for (long page = 0; page < 30; ++page)
        pages.second[page * 4096] = 1;
}
