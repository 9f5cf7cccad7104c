nop                                                  // other
bti c                                                // other
paciasp                                              // other
autia x0, x1                                         // other
prfm pldl1keep, [x0]                                 // other
prfd pldl1keep, p0, [x0, z0.d, lsl 3]                // other
mov x0, x1                                           // other
mov x29, sp                                          // other
mov x0, #0x5555555555555555                          // other
movk x0, #1, lsl 16                                  // other
sxtw x0, w1                                          // other
csel x0, x1, x2, eq                                  // other
fmov d0, x0                                          // other
fmov d0, #1.0                                        // other
fcsel d0, d1, d2, eq                                 // other
umov w0, v0.b[1]                                     // other
movi d0, #0                                          // other
ptrue p0.b                                           // other
mov p0.b, p1.b                                       // other
svc #0                                               // other
dmb ish                                              // other
mrs x0, tpidr_el0                                    // other
udf #0                                               // other
add x0, x1, #1                                       // integer
adrp x0, .                                           // integer
cmp x0, x1                                           // integer
cset w0, eq                                          // integer
lsl x0, x1, #3                                       // integer
madd x0, x1, x2, x3                                  // integer
rev x0, x1                                           // integer
add d0, d1, d2                                       // integer
cntb x0                                              // integer
whilelo p0.s, x0, x1                                 // integer
udiv x0, x1, x2                                      // integer divide
ldr x0, [x1], #8                                     // load
ldr x0, .                                            // load
ldrsw x0, [x1, x2]                                   // load
ldp x29, x30, [sp], #16                              // load
ldp d8, d9, [sp]                                     // load
ldr d0, [x0]                                         // load
ldar x0, [x1]                                        // load
ldapr x0, [x1]                                       // load
ldapur x0, [x1, #1]                                  // load
ldraa x0, [x1]                                       // load
ld1 {v0.s}[1], [x0]                                  // load
ldr p0, [x0]                                         // load
ldg x0, [x1]                                         // load
strb w0, [x1]                                        // store
stp x29, x30, [sp, #-16]!                            // store
str s0, [x0]                                         // store
stlr x0, [x1]                                        // store
dc zva, x0                                           // store
stg x0, [x1]                                         // store
str p0, [x0]                                         // store
ldr q0, [x0]                                         // load vector
ldp q0, q1, [x0]                                     // load vector
ld4 {v0.4s-v3.4s}, [x0]                              // load vector
ld1r {v0.4s}, [x0]                                   // load vector
ld1b {z0.b}, p0/z, [x0]                              // load vector
ld1d {z0.d}, p0/z, [x0, z1.d, lsl 3]                 // load vector
ldff1w {z0.s}, p0/z, [x0, x1, lsl 2]                 // load vector
ldr z0, [x0]                                         // load vector
stur q0, [x0, #1]                                    // store vector
stnp q0, q1, [x0]                                    // store vector
st1 {v0.16b}, [x0]                                   // store vector
st1w {z0.s}, p0, [x0, z1.s, uxtw]                    // store vector
str z0, [x0]                                         // store vector
ldaxr x0, [x1]                                       // load atomic
ldxp x0, x1, [x2]                                    // load atomic
stlxr w0, x1, [x2]                                   // store atomic
swpal x0, x1, [x2]                                   // load store atomic
casal x0, x1, [x2]                                   // load store integer atomic
casp x0, x1, x2, x3, [x4]                            // load store integer atomic
ldaddal w0, w1, [x2]                                 // load store integer atomic
stset x0, [x1]                                       // load store integer atomic
cpyfp [x0]!, [x1]!, x2!                              // load store
cpyfm [x0]!, [x1]!, x2!                              // load store
cpyfe [x0]!, [x1]!, x2!                              // load store
setp [x0]!, x1!, x2                                  // store
setm [x0]!, x1!, x2                                  // store
sete [x0]!, x1!, x2                                  // store
fadd d0, d1, d2                                      // float
fmadd s0, s1, s2, s3                                 // float
fcmp d0, #0.0                                        // float
scvtf d0, x0                                         // float
scvtf d0, d1                                         // float
fjcvtzs w0, d0                                       // float
fmul d0, d1, v2.d[1]                                 // float
fdiv d0, d1, d2                                      // float divide
fsqrt h0, h1                                         // float divide
mov v0.16b, v1.16b                                   // vector
movi v0.4s, #0                                       // vector
dup v0.16b, w0                                       // vector
zip1 v0.4s, v1.4s, v2.4s                             // vector
uxtl v0.8h, v1.8b                                    // vector
mov z0.d, z1.d                                       // vector
movprfx z0, z1                                       // vector
abs z0.s, p0/m, z1.s                                 // integer vector
sel z0.s, p0, z1.s, z2.s                             // vector
cmeq v0.16b, v1.16b, #0                              // integer vector
orr v0.16b, v1.16b, v2.16b                           // integer vector
addp d0, v1.2d                                       // integer vector
sdot v0.4s, v1.16b, v2.16b                           // integer vector
aese v0.16b, v1.16b                                  // integer vector
add z0.s, z1.s, z2.s                                 // integer vector
cmpeq p0.b, p1/z, z0.b, #0                           // integer vector
match p0.b, p1/z, z0.b, z1.b                         // integer vector
fmla v0.4s, v1.4s, v2.s[0]                           // float vector
fadd v0.8h, v1.8h, v2.8h                             // float vector
faddp d0, v1.2d                                      // float vector
bfdot v0.4s, v1.8h, v2.8h                            // float vector
fmla z0.d, p0/m, z1.d, z2.d                          // float vector
fneg z0.d, p0/m, z1.d                                // float vector
fmopa za0.s, p0/m, p1/m, z0.s, z1.s                  // float vector
fdiv v0.2d, v1.2d, v2.2d                             // float vector divide
fsqrt z0.s, p0/m, z1.s                               // float vector divide
sdiv z0.s, p0/m, z0.s, z1.s                          // integer vector divide
b .                                                  // branch
b.ne .-8                                             // branch
cbz x0, .+8                                          // branch
tbnz x0, #40, .-4                                    // branch
br x16                                               // branch
braa x0, x1                                          // branch
bl .                                                 // call
blr x0                                               // call
blraa x0, x1                                         // call
ret                                                  // return
retaa                                                // return
eret                                                 // return
sxtw z0.d, p0/m, z1.d                                // vector
orr p0.b, p1/z, p2.b, p2.b                           // integer
mov p0.b, p1/z, p2.b                                 // other
psel p0, p1, p2.b[w12, 0]                            // other
