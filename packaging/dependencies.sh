#!/usr/bin/env bash
# Installs the Debian packages that any build needs, such as that of `pip install .`.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"
install_dependencies
install_packages python3-dev python3-venv
