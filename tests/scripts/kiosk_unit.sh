#!/usr/bin/env bash
# The kiosk's unit, as far as it can be tried without systemd running.
source "$(dirname "$0")/common.sh"
unit=$root/resources/packaging/gemmscope-kiosk.service
setting() { sed -n "s/^$1=//p" "$unit"; }

[[ " $(setting SupplementaryGroups) " == *" video "* ]] || fail "it may not open the screen or /dev/vcio"
[ -z "$(setting PrivateDevices)$(setting DevicePolicy)$(setting DeviceAllow)" ] || fail "it hides devices"
[[ $(setting ExecStartPre) == -udevadm\ settle* ]] || fail "it must wait for udev, and start even if that fails"
[ "$(setting Restart)" = always ] || fail "it would not return on a replaced screen"

printf '#!/bin/sh\necho "$*"\n' >"$work/systemctl"
chmod +x "$work/systemctl"
# systemd's + runs a command as root, and its $$ is a plain $.
after_stopping=$(setting ExecStopPost | sed 's/^+//; s/\$\$/$/g')
after_status() { EXIT_STATUS=$1 PATH=$work:$PATH sh -c "$after_stopping"; }

[ "$(after_status "$(setting RestartPreventExitStatus)")" = "--no-block start $(setting Conflicts)" ] ||
    fail "Ctrl-C does not bring the login back"
for status in 0 1 2 ABRT ''; do
    asked=$(after_status "$status") || fail "status '$status' fails the unit"
    [ -z "$asked" ] || fail "status '$status' gives visitors a login"
done
