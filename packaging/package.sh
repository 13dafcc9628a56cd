#!/usr/bin/env bash
# Builds the Debian packages, into build/packages.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"
install_packages dpkg-dev file
build rulewright rulewright-cli rulewright-man rulewright-cli-man
cd "$root/build"
cpack
