// Callers that are stricter than a compiler's, for abi_test.cpp.

    .arch armv8-a+sme
    .text

// uint64_t call_with_canaries(function, argument): nonzero if d8-d15 or x18-x28 changed.
    .globl call_with_canaries
    .type call_with_canaries, %function
call_with_canaries:
    stp     x29, x30, [sp, #-176]!
    .irp n, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28
    str     x\n, [sp, #(\n - 16) * 8]
    mov     x\n, #(0x700 + \n)
    .endr
    .irp n, 8, 9, 10, 11, 12, 13, 14, 15
    str     d\n, [sp, #(\n + 5) * 8]
    mov     x9, #(0x300 + \n)
    fmov    d\n, x9
    .endr

    mov     x9, x0
    mov     x0, x1
    blr     x9

    mov     x0, #0
    .irp n, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28
    sub     x9, x\n, #(0x700 + \n)
    orr     x0, x0, x9
    ldr     x\n, [sp, #(\n - 16) * 8]
    .endr
    .irp n, 8, 9, 10, 11, 12, 13, 14, 15
    fmov    x9, d\n
    sub     x9, x9, #(0x300 + \n)
    orr     x0, x0, x9
    ldr     d\n, [sp, #(\n + 5) * 8]
    .endr
    ldp     x29, x30, [sp], #176
    ret

// void clobber_d9(): a faulty callee, to show that the canaries sing.
    .globl clobber_d9
    .type clobber_d9, %function
clobber_d9:
    fmov    d9, xzr
    ret

// void setEveryFpFlag(): leaves FPSR as preemption in streaming mode can.
    .globl setEveryFpFlag
    .type setEveryFpFlag, %function
setEveryFpFlag:
    mov     x9, #0x9f
    msr     fpsr, x9
    ret

// Loads or stores all of ZA at \base.
    .macro  whole_za op, base
    rdsvl   x10, #1
    mov     x11, \base
    mov     w12, #0
9:  \op     za[w12, 0], [x11]
    add     x11, x11, x10
    add     w12, w12, #1
    cmp     w12, w10
    b.lo    9b
    .endm

// void call_with_dormant_za(function, argument, contents, save_buffer): fills ZA from `contents`,
// calls under the lazy saving scheme, and writes what ZA then holds back to `contents`.
    .globl call_with_dormant_za
    .type call_with_dormant_za, %function
call_with_dormant_za:
    stp     x29, x30, [sp, #-48]!
    str     x2, [sp, #32]
    smstart za
    whole_za ldr, x2
    stp     x3, x10, [sp, #16]
    add     x9, sp, #16
    msr     tpidr2_el0, x9

    mov     x9, x0
    mov     x0, x1
    blr     x9

    smstart za
    mrs     x9, tpidr2_el0
    cbnz    x9, 1f
    ldr     x3, [sp, #16]
    whole_za ldr, x3
1:  msr     tpidr2_el0, xzr
    ldr     x2, [sp, #32]
    whole_za str, x2
    smstop  za
    ldp     x29, x30, [sp], #48
    ret

    .section .note.GNU-stack, "", %progbits
