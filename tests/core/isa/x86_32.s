inc %eax                                             # integer
dec %edi                                             # integer
daa                                                  # integer
lea 4(%esp),%ecx                                     # integer
pusha                                                # store
push %es                                             # store
mov %eax,0x1234                                      # store
popa                                                 # load
mov %gs:0x14,%eax                                    # load
lock cmpxchg8b (%esi)                                # load store integer atomic
fdivl 8(%ebp)                                        # load float divide
vmovdqu (%eax),%ymm0                                 # load vector
jecxz .                                              # branch
call *%gs:0x10                                       # load store call
ret $4                                               # load return
