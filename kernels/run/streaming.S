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
    hint    #25                     // paciasp
    .cfi_negate_ra_state
    stp     x29, x30, [sp, #-96]!
    .cfi_def_cfa_offset 96
    .cfi_offset x29, -96
    .cfi_offset x30, -88
    mov     x29, sp

    // A change of mode clears the vector registers and sets every flag in FPSR. Being preempted
    // while streaming can set them too, so what the body leaves there means nothing.
    stp     d8, d9, [sp, #16]
    stp     d10, d11, [sp, #32]
    stp     d12, d13, [sp, #48]
    stp     d14, d15, [sp, #64]
    mrs     x9, fpsr
    str     x9, [sp, #80]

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
    mov     x9, x0
    mov     x0, x1
    blr     x9
    smstop

    ldr     x9, [sp, #80]
    msr     fpsr, x9
    ldp     d8, d9, [sp, #16]
    ldp     d10, d11, [sp, #32]
    ldp     d12, d13, [sp, #48]
    ldp     d14, d15, [sp, #64]
    ldp     x29, x30, [sp], #96
    .cfi_def_cfa_offset 0
    .cfi_restore x29
    .cfi_restore x30
    hint    #29                     // autiasp
    .cfi_negate_ra_state
    ret
    .cfi_endproc
    .size gemmscope_call_streaming, . - gemmscope_call_streaming

    // The linker marks a library as protected only if every object in it is.
    .section .note.gnu.property, "a", %note
    .p2align 3
    .word   4, 16, 5                // sizes of the name and the rest; NT_GNU_PROPERTY_TYPE_0
    .asciz  "GNU"
    .word   0xc0000000, 4           // GNU_PROPERTY_AARCH64_FEATURE_1_AND, and its size
    .word   1 | 2 | 4               // BTI, PAC, and GCS, for which plain calls and returns suffice
    .p2align 3

    .section .note.GNU-stack, "", %progbits
