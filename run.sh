#!/usr/bin/env bash
# Installs what is missing, builds, and starts gemmscope with these arguments.
set -euo pipefail
root=$(dirname "$(realpath "$0")")
source "$root/resources/setup.sh"

install_packages "${build_packages[@]}"
(
    cd "$root"
    # The app's folder is missing if the folder was set up before Qt was installed.
    if [ ! -f build/native/build.ninja ] || [ ! -d build/native/app ]; then
        cmake --preset native -DGEMMSCOPE_APP=ON
    fi
    cmake --build --preset native --parallel "$(job_count)" --target gemmscope_app gemmscope
) >&2
exec "$root/build/native/bin/gemmscope" "$@"
