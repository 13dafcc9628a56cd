#!/usr/bin/env bash
# Builds for Windows in FOLDER or build-windows, and runs the tests under Wine. Further arguments go to ctest.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/../setup.sh"
# shellcheck source=packaging/carry.sh
source "$root/packaging/carry.sh"
install_packages xauth xvfb
work=$(realpath -m "${1:-$root/build-windows}")
"$root/packaging/windows/build.sh" "$work"
WINDOWS_PREFIX=$work/prefix cmake --build "$work/rulewright" --parallel "$(nproc)"
carry_data "$work/rulewright" wordnet/data.{noun,verb}

runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")
export WINEDEBUG=-all WINEPREFIX=$work/wine
export WINEPATH="$work/prefix/bin;$work/rulewright/bin;$runtime;/usr/x86_64-w64-mingw32/lib"
# Wine hides QT_QPA_PLATFORM from its programs, so the window's tests need a display.
xvfb-run -a wineboot --init
xvfb-run -a -s '-screen 0 1600x1000x24' ctest --test-dir "$work/rulewright" --output-on-failure "${@:2}"
