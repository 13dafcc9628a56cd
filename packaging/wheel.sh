#!/usr/bin/env bash
# Builds a wheel that carries its libraries and dictionaries, into build/packages. PYTHON says which Python it is for.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"
# shellcheck source=packaging/carry.sh
source "$root/packaging/carry.sh"
"$root/packaging/dependencies.sh"
install_packages patchelf

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
"${PYTHON:-python3}" -m venv "$work/tools"
PATH=$work/tools/bin:$PATH
pip install --quiet wheel
pip wheel --quiet --no-deps --wheel-dir "$work" --config-settings "build-dir=$root/build-wheel/{cache_tag}" "$root"

# auditwheel would leave out GLib, which a server may lack, and cannot know what Qt loads at run time.
wheel unpack --dest "$work/unpacked" "$work"/*.whl
package=$(echo "$work"/unpacked/*/rulewright)
carry_data "$package"
carry_plugins "$package"
carry_libraries "$package" -rulewright
sed -i "/^Tag:/s/linux_/manylinux_$(oldest_glibc_for "$package" | tr . _)_/" "$package"/../*.dist-info/WHEEL
mkdir -p "$root/build/packages"
wheel pack --dest-dir "$root/build/packages" "$(dirname "$package")"
