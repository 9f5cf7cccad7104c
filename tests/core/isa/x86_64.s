nop                                                  # other
nopw 0(%rax,%rax,1)                                  # other
endbr64                                              # other
prefetcht0 (%rdi)                                    # other
prefetchw (%rdi)                                     # other
clflush (%rdi)                                       # other
mov %rax,%rbx                                        # other
movzbl %al,%eax                                      # other
movslq %eax,%rax                                     # other
cmovne %rax,%rbx                                     # other
xchg %rax,%rbx                                       # other
cltq                                                 # other
movq %xmm0,%rax                                      # other
movsd %xmm0,%xmm1                                    # other
pextrd $1,%xmm0,%eax                                 # other
kmovd %k1,%eax                                       # other
fxch                                                 # other
vzeroupper                                           # other
syscall                                              # other
mfence                                               # other
pause                                                # other
ud2                                                  # other
xend                                                 # other
mov (%rdi),%rax                                      # load
mov %fs:0x28,%rax                                    # load
cmovne (%rdi),%rax                                   # load
pop %rbx                                             # load
leave                                                # load
lodsb                                                # load
xlat                                                 # load
movsd (%rdi),%xmm0                                   # load
movhps (%rdi),%xmm0                                  # load
fldl (%rdi)                                          # load
ldmxcsr (%rdi)                                       # load
xrstor (%rdi)                                        # load
movl $1,(%rdi)                                       # store
push %rbx                                            # store
pushf                                                # store
rep stosq                                            # store
movss %xmm0,(%rdi)                                   # store
vmovsd %xmm0,(%rdi){%k1}                             # store
movnti %rax,(%rdi)                                   # store
fstpt (%rdi)                                         # store
clzero                                               # store
push (%rdi)                                          # load store
rep movsb                                            # load store
movsl                                                # load store
movdir64b (%rsi),%rdi                                # load store
lea 8(%rdi,%rsi,4),%rax                              # integer
xor %eax,%eax                                        # integer
imul %rbx,%rax                                       # integer
sete %al                                             # integer
popcnt %rax,%rbx                                     # integer
shlx %rax,%rbx,%rcx                                  # integer
kortestd %k0,%k1                                     # integer
cmpb $0,(%rdi)                                       # load integer
repz cmpsb                                           # load integer
cmpsl                                                # load integer
repnz scasb                                          # load integer
crc32b (%rdi),%eax                                   # load integer
setg (%rdi)                                          # store integer
incq (%rdi)                                          # load store integer
cmpxchg %rax,(%rdi)                                  # load store integer
idiv %rcx                                            # integer divide
divl (%rdi)                                          # load integer divide
xchg %rax,(%rdi)                                     # load store atomic
lock xadd %eax,(%rdi)                                # load store integer atomic
lock cmpxchg16b (%rdi)                               # load store integer atomic
lock orq $0,(%rsp)                                   # load store integer atomic
addsd %xmm0,%xmm1                                    # float
vaddsd %xmm0,%xmm1,%xmm2                             # float
vfmadd231ss %xmm0,%xmm1,%xmm2                        # float
vaddsh %xmm0,%xmm1,%xmm2                             # float
cmpltsd %xmm0,%xmm1                                  # float
ucomisd %xmm0,%xmm1                                  # float
cvttsd2si %xmm0,%rax                                 # float
cvtsi2sd %rax,%xmm0                                  # float
rsqrtss %xmm0,%xmm1                                  # float
fmulp                                                # float
fchs                                                 # float
fsin                                                 # float
addsd (%rax),%xmm0                                   # load float
fildl (%rdi)                                         # load float
fadds (%rdi)                                         # load float
fistpll (%rdi)                                       # store float
divsd %xmm0,%xmm1                                    # float divide
sqrtss %xmm0,%xmm1                                   # float divide
fdivrp                                               # float divide
fsqrt                                                # float divide
movaps %xmm0,%xmm1                                   # vector
pshufd $0,%xmm0,%xmm1                                # vector
vpermps %ymm0,%ymm1,%ymm2                            # vector
vbroadcastsd %xmm0,%ymm1                             # vector
pmovmskb %xmm0,%eax                                  # vector
tilezero %tmm0                                       # vector
movups (%rdi),%xmm0                                  # load vector
vmovdqu8 (%rdi),%zmm0{%k1}{z}                        # load vector
vbroadcastss (%rdi),%ymm0                            # load vector
vgatherdpd %ymm2,(%rdi,%xmm1,8),%ymm0                # load vector
vpgatherdd (%rdi,%zmm1,4),%zmm0{%k1}                 # load vector
vmaskmovps (%rdi),%ymm1,%ymm0                        # load vector
tileloadd (%rdi,%rsi,1),%tmm0                        # load vector
movups %xmm0,(%rdi)                                  # store vector
vmovdqu8 %zmm0,(%rdi){%k1}                           # store vector
vmovntdq %ymm0,(%rdi)                                # store vector
vscatterdps %zmm0,(%rdi,%zmm1,4){%k1}                # store vector
vcompressps %zmm0,(%rdi){%k1}                        # store vector
vmaskmovps %ymm0,%ymm1,(%rdi)                        # store vector
maskmovdqu %xmm0,%xmm1                               # store vector
vextracti128 $1,%ymm0,(%rdi)                         # store vector
tilestored %tmm0,(%rdi,%rsi,1)                       # store vector
addps %xmm0,%xmm1                                    # float vector
xorps %xmm0,%xmm0                                    # float vector
cvtdq2ps %xmm0,%xmm1                                 # float vector
vfmadd132pd %zmm0,%zmm1,%zmm2                        # float vector
tdpbf16ps %tmm0,%tmm1,%tmm2                          # float vector
vmulpd (%rdi){1to8},%zmm0,%zmm1                      # load float vector
vsqrtpd %ymm0,%ymm1                                  # float vector divide
divps %xmm0,%xmm1                                    # float vector divide
pxor %xmm0,%xmm0                                     # integer vector
paddw %mm0,%mm1                                      # integer vector
pminsd %xmm0,%xmm1                                   # integer vector
vpcmpd $1,%zmm0,%zmm1,%k1                            # integer vector
vpdpwssd %zmm0,%zmm1,%zmm2                           # integer vector
aesenc %xmm0,%xmm1                                   # integer vector
tdpbssd %tmm0,%tmm1,%tmm2                            # integer vector
jmp .                                                # branch
jne .                                                # branch
jrcxz .                                              # branch
loop .                                               # branch
jmp *%rax                                            # branch
jmp *8(%rax)                                         # load branch
call .                                               # store call
call *%rax                                           # store call
call *8(%rax)                                        # load store call
ret                                                  # load return
repz ret                                             # load return
