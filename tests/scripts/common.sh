# shellcheck shell=bash
# Gives a test script a scratch folder, $work, and $root, the checkout.
set -euo pipefail
# shellcheck disable=SC2034 # used by the scripts that source this
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}
