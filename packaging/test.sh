#!/usr/bin/env bash
# Builds Rulewright and runs every test, with no display. Arguments go to ctest.
# PRESET=sanitizers runs them under AddressSanitizer and UndefinedBehaviorSanitizer.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"
build all
cd "$root"
ctest --preset "$preset" "$@"
