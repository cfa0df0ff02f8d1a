# Rewrites the assembly of a kernel that was compiled with -fsanitize=kernel-address, or by GCC with
# -fsanitize=thread, so that its loads and stores are reported to entry_points.cpp. The source line of
# each goes into a table, which event.cpp reads, and which outlives stripping.

$1 == ".file" && $2 ~ /^[0-9]+$/ {
    # The name is in quotes, and clang puts its folder in quotes before it.
    text = $0
    gsub(/\\"/, "\047", text)
    hasFolder = split(text, parts, "\"") > 3
    names[$2] = hasFolder && parts[4] !~ /^\// ? parts[2] "/" parts[4] : parts[hasFolder ? 4 : 2]
    if (ownLinesOnly)
        sub(/^\.\//, "", names[$2])
}

# With -v ownLinesOnly=1, what was inlined from a system header keeps the line that led to it.
$1 == ".loc" && $3 > 0 && !(ownLinesOnly && names[$2] ~ /^\/|^kernels\/model\//) {
    file = $2
    line = $3
}

ownLinesOnly && $1 == ".size" { file = "" }

$1 ~ /^(callq?|bl|jmp|b|\.addrsig_sym)$/ && /__tsan_/ {
    sub(/__tsan_(unaligned_)?read/, "__asan_load")
    sub(/__tsan_(unaligned_)?write/, "__asan_store")
    sub(/_range/, "N")
    if (match($0, /__tsan_atomic[0-9]+_[a-z_]+/)) { # libatomic's take the same arguments
        operation = substr($0, RSTART + 13, RLENGTH - 13)
        bytes = operation / 8
        sub(/^[0-9]+/, "", operation)
        sub(/_strong|_weak/, "", operation)
        sub(/__tsan_atomic[0-9]+_[a-z_]+/, "__atomic" operation "_" bytes)
    }
    sub(/__tsan_atomic_/, "atomic_")
    sub(/__tsan_[a-z_]+/, "modelReportNothing")
}

$1 ~ /^(callq?|bl|\.addrsig_sym)$/ {
    sub(/__asan_load/, "modelReportLoad")
    sub(/__asan_store/, "modelReportStore")
    sub(/_noabort/, "")
    sub(/__asan_(handle_no_return|(before|after)_dynamic_init)/, "modelReportNothing")
    if ($2 ~ /^\*?(__asan_)?mem(cpy|move|set)(@|$)/) {
        sub(/(__asan_)?mem(cpy|move)/, "modelReportCopy")
        sub(/(__asan_)?memset/, "modelReportFill")
    }
}

{ print }

$1 ~ /^(callq?|bl)$/ && /modelReport/ && file != "" {
    used[file] = 1
    printf ".Lreported%d:\n", NR
    # The ? puts the entry in its function's group, so that the linker keeps or drops both.
    printf "\t.pushsection gemmscope_lines, \"a?\"\n\t.p2align 2\n"
    printf "\t.long .Lreported%d - .\n\t.long .Lfile%d - .\n\t.long %d\n", NR, file, line
    printf "\t.popsection\n"
}

END {
    print "\t.section .rodata"
    for (file in used)
        printf ".Lfile%d:\n\t.asciz \"%s\"\n", file, names[file]
}
