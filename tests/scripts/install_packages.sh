#!/usr/bin/env bash
# install_packages asks for sudo once, against a package database of its own.
source "$(dirname "$0")/common.sh"
source "$root/resources/setup.sh"
mkdir "$work/bin" "$work/dpkg"

# entry NAME STATUS [PROVIDES]
entry() {
    printf 'Package: %s\nStatus: %s\nVersion: 1\nArchitecture: all\nMaintainer: none\nDescription: none\nProvides: %s\n\n' \
        "$1" "$2" "${3:-}"
}
stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$work/bin/$1"
    chmod +x "$work/bin/$1"
}
{
    entry cmake 'install ok installed'
    entry removed 'deinstall ok config-files' once-provided
} >"$work/dpkg/status"
# As on Debian 13.
entry qt6-base-dev 'install ok installed' 'other, libqt6opengl6-dev (= 6.8.2)' >"$work/available"

stand_in dpkg-query "exec $(command -v dpkg-query) --admindir='$work/dpkg' \"\$@\""
stand_in apt-get "[ \"\$1\" = update ] || { cat '$work/available' >>'$work/dpkg/status' && : >'$work/available'; }"
stand_in sudo "echo \"\$*\" >>'$work/asked'; exec \"\$@\""
stand_in id 'echo 1000'
PATH=$work/bin:$PATH

# The packages that sudo is asked to install, or "update" if it is only asked to do that.
asked_for() {
    : >"$work/asked"
    install_packages "$@" 2>/dev/null
    tail -1 "$work/asked" | sed 's/.*recommends //; s/^apt-get update.*/update/'
}

[ "$(asked_for cmake libqt6opengl6-dev)" = libqt6opengl6-dev ] || fail "a missing package was not installed"
[ -z "$(asked_for cmake qt6-base-dev libqt6opengl6-dev)" ] || fail "it asked again for a provided package"
[ "$(asked_for removed once-provided qt6-base cmake)" = "removed once-provided qt6-base" ] ||
    fail "a removed package, or a part of a name, counted as installed"
