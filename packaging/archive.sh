#!/usr/bin/env bash
# Builds one archive of the window and the command line that runs from any folder, into build/packages.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"
# shellcheck source=packaging/carry.sh
source "$root/packaging/carry.sh"
install_packages patchelf xz-utils
build rulewright rulewright-cli

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
name=rulewright-$("$root/build/bin/rulewright-cli" --version | cut -d ' ' -f 2)-linux-$(uname -m)
folder=$work/$name
install -D --strip -t "$folder/bin" "$root"/build/bin/rulewright{,-cli}
install -D --strip -t "$folder/lib" "$root"/build/lib/librulewright-core.so.*
carry_application "$folder"
carry_plugins "$folder" iconengines/libqsvgicon.so imageformats/libqsvg.so platforms/libq{offscreen,xcb}.so \
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so
carry_libraries "$folder"
echo "It needs glibc $(oldest_glibc_for "$folder") or later."
mkdir -p "$root/build/packages"
XZ_OPT='-T0 -3' tar --create --xz --owner 0 --group 0 --file "$root/build/packages/$name.tar.xz" -C "$work" "$name"
