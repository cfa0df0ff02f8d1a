// What a compiler calls from a function that has ZA or changes mode: see AAPCS64, "SME support
// routines". libgcc has none of them before GCC 14, and clang's own runtime may not be installed.
// Only a CPU with SME gets here. A user's own definitions win.

    .arch armv8-a+sme
    .text

    .macro routine name
    .p2align 4
    .weak \name
    .hidden \name
    .type \name, %function
\name:
    .endm

// These five change no register but their results, x14 to x17 and the flags.

    routine __arm_sme_state
    mrs     x0, svcr
    orr     x0, x0, #3 << 62        // there is SME, and TPIDR2
    mrs     x1, tpidr2_el0
    ret

// For unwinding, in code that was compiled without SVE. That has vectors only while it streams.
    routine __arm_get_current_vg
    mrs     x0, svcr
    ands    x0, x0, #1
    b.eq    1f
    cntd    x0
1:  ret

// `block` points to the address of a buffer, and a count of slices.
    .macro each_slice move, block
    ldrh    w14, [\block, #8]
    ldr     x16, [\block]
    cbz     x16, 2f
    mov     w15, #0
1:  cmp     w15, w14
    b.hs    2f
    \move   za[w15, 0], [x16]
    addsvl  x16, x16, #1
    add     w15, w15, #1
    b       1b
2:
    .endm

    routine __arm_tpidr2_save
    mrs     x17, tpidr2_el0
    cbz     x17, 3f
    each_slice str, x17
3:  ret

    routine __arm_tpidr2_restore
    each_slice ldr, x0
    ret

    routine __arm_za_disable
    mrs     x17, tpidr2_el0
    cbz     x17, 3f
    each_slice str, x17
    msr     tpidr2_el0, xzr
3:  smstop  za
    ret

// A streaming function cannot call the C library's, which use NEON. clang calls these in their
// place, also for a loop that only copies or clears.

    routine __arm_sc_memset
    and     x1, x1, #0xff
    mov     x3, #0x0101010101010101
    mul     x1, x1, x3
    mov     x3, x0
1:  cmp     x2, #16
    b.lo    2f
    stp     x1, x1, [x3], #16
    sub     x2, x2, #16
    b       1b
2:  cbz     x2, 3f
    sub     x2, x2, #1
    strb    w1, [x3, x2]
    b       2b
3:  ret

    routine __arm_sc_memcpy
    routine __arm_sc_memmove
    sub     x3, x0, x1
    cmp     x3, x2
    b.lo    3f                      // the destination starts inside the source
    mov     x3, x0
1:  cmp     x2, #16
    b.lo    2f
    ldp     x4, x5, [x1], #16
    stp     x4, x5, [x3], #16
    sub     x2, x2, #16
    b       1b
2:  cbz     x2, 4f
    ldrb    w4, [x1], #1
    strb    w4, [x3], #1
    sub     x2, x2, #1
    b       2b
3:  sub     x2, x2, #1
    ldrb    w4, [x1, x2]
    strb    w4, [x0, x2]
    cbnz    x2, 3b
4:  ret

    .section .note.GNU-stack, "", %progbits
