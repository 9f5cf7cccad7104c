// C++ functions of several kinds, each inlined and some also out of line. It is only compiled, never run.
#define INLINE inline __attribute__((always_inline))
#define KEEP __attribute__((noinline))

volatile int sink;

namespace shapes {

template <class Number>
struct Box {
    Number side;
    INLINE void draw(int times) const { sink = side * times; }
};

INLINE void drawBoth(int side)
{
    Box<int>{side}.draw(3);
    sink = 7;
}

namespace {

INLINE void hidden(int value)
{
    sink = value + 11;
}

INLINE void alsoOutOfLine(int value)
{
    sink = value + 13;
}

} // namespace
} // namespace shapes

void (*volatile pointer)(int) = shapes::alsoOutOfLine;
void (*volatile otherPointer)(int) = shapes::drawBoth;

KEEP void paint(int side)
{
    shapes::drawBoth(side);
    shapes::hidden(side);
    shapes::alsoOutOfLine(side);
}

int main(int count, char** /*arguments*/)
{
    paint(count);
    pointer(count);
    otherPointer(count);
}

// With --gc-sections this goes, but its lines stay at address 0 and reach over the real code.
void discarded()
{
    // A second file name makes sure that there is a file 1: clang may give this one the number 0.
#line 900 "discarded.cpp"
    shapes::hidden(sink);
    __asm__ volatile(".rept 1500\n.loc 1 1000\n.fill 8, 1, 0\nnop\n.endr");
}
