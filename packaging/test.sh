#!/usr/bin/env bash
# Builds Rulewright and runs every test, those of the Python package too, with no display. Arguments go to ctest.
# PRESET=clang builds with Clang. PRESET=sanitizers tests under AddressSanitizer and UndefinedBehaviorSanitizer.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"
[[ $preset != clang ]] || install_packages clang libomp-dev
# Python would have to be started with the sanitizers' library.
if [[ $preset != sanitizers ]]; then
    install_packages pybind11-dev python3-dev python3-pandas python3-pytest python3-sklearn
    cmake_options=(-DRULEWRIGHT_PYTHON=ON "-DPython_EXECUTABLE=${PYTHON:-/usr/bin/python3}")
fi
build all
cd "$root"
ctest --preset "$preset" "$@"
