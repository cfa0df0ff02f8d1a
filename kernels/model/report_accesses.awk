# Rewrites the assembly of a kernel that was compiled with -fsanitize=kernel-address, so that its
# loads and stores are reported to entry_points.cpp. The source line of each goes into a table, which
# event.cpp reads, and which outlives stripping.

$1 == ".file" && $2 ~ /^[0-9]+$/ {
    # The name is in quotes, and clang puts its folder in quotes before it.
    hasFolder = split($0, parts, "\"") > 3
    names[$2] = hasFolder && parts[4] !~ /^\// ? parts[2] "/" parts[4] : parts[hasFolder ? 4 : 2]
}

$1 == ".loc" && $3 > 0 {
    file = $2
    line = $3
}

$1 ~ /^(callq?|bl|\.addrsig_sym)$/ {
    sub(/__asan_load/, "modelReportLoad")
    sub(/__asan_store/, "modelReportStore")
    sub(/_noabort/, "")
    sub(/__asan_handle_no_return/, "modelReportNothing")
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
