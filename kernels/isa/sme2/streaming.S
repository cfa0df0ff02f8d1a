// void gemmscope_call_streaming(void (*body)(const void*), const void* argument)
//
// Calls `body` in streaming mode with ZA on, and hides both from an ordinary caller. The
// compiler's own entry needs a runtime library, and can use SVE outside streaming mode, which an
// Apple M4 does not have.

    .arch armv8-a+sme
    .text
    .p2align 4
    .globl gemmscope_call_streaming
    .hidden gemmscope_call_streaming
    .type gemmscope_call_streaming, %function
gemmscope_call_streaming:
    .cfi_startproc
    hint    #34                     // bti c
    stp     x29, x30, [sp, #-80]!
    .cfi_def_cfa_offset 80
    .cfi_offset x29, -80
    .cfi_offset x30, -72
    mov     x29, sp

    // A change of mode clears the vector registers and sets every flag in FPSR.
    stp     d8, d9, [sp, #16]
    stp     d10, d11, [sp, #32]
    stp     d12, d13, [sp, #48]
    stp     d14, d15, [sp, #64]
    mrs     x9, fpsr

    // A caller that keeps data in ZA points TPIDR2 at a buffer and a count of slices. Saving them
    // there and clearing TPIDR2 tells it to restore them (AAPCS64, "The ZA lazy saving scheme").
    mrs     x10, tpidr2_el0
    cbz     x10, 3f
    ldr     x11, [x10]
    ldrh    w13, [x10, #8]
    cbz     x11, 2f
    mov     w12, #0
1:  cmp     w12, w13
    b.hs    2f
    str     za[w12, 0], [x11]
    addsvl  x11, x11, #1
    add     w12, w12, #1
    b       1b
2:  msr     tpidr2_el0, xzr

3:  smstart
    msr     fpsr, x9
    mov     x9, x0
    mov     x0, x1
    blr     x9
    mrs     x9, fpsr
    smstop
    msr     fpsr, x9

    ldp     d8, d9, [sp, #16]
    ldp     d10, d11, [sp, #32]
    ldp     d12, d13, [sp, #48]
    ldp     d14, d15, [sp, #64]
    ldp     x29, x30, [sp], #80
    .cfi_def_cfa_offset 0
    .cfi_restore x29
    .cfi_restore x30
    ret
    .cfi_endproc
    .size gemmscope_call_streaming, . - gemmscope_call_streaming

    .section .note.GNU-stack, "", %progbits
