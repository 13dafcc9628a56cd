#!/usr/bin/env bash
# Cross-builds Rulewright for 64-bit Windows, in FOLDER or build-windows, and packs it into build/packages.
# The first run builds Qt and the other libraries, which takes about an hour on two cores.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/../setup.sh"
# shellcheck source=packaging/carry.sh
source "$root/packaging/carry.sh"
install_packages wine wine64 zip
work=$(realpath -m "${1:-$root/build-windows}")
"$root/packaging/windows/libraries.sh" "$work"

host=x86_64-w64-mingw32
export WINDOWS_PREFIX=$work/prefix PKG_CONFIG_LIBDIR=$work/prefix/lib/pkgconfig:/usr/$host/lib/pkgconfig
cmake -S "$root" -B "$work/rulewright" -G Ninja --log-level=WARNING --toolchain "$root/packaging/windows/mingw.cmake" \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=24 -DCMAKE_CXX_FLAGS=-DLIBXML_STATIC \
    -DEigen3_DIR=/usr/share/eigen3/cmake -DRapidJSON_DIR="$(dirname "$(dpkg -L rapidjson-dev | grep /RapidJSONConfig.cmake)")" \
    -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -print-multiarch)/cmake"
cmake --build "$work/rulewright" --parallel "$(nproc)" --target rulewright rulewright-cli

# Copies the DLLs that a binary needs beside the programs, unless they are Windows' own.
carry_dlls() {
    local name found
    for name in $($host-objdump -p "$1" | awk '/DLL Name/ { print $3 }'); do
        found=$(find "$WINDOWS_PREFIX"/{bin,lib} "/usr/$host/lib" /usr/lib/gcc/$host/*-posix -iname "$name" -print -quit)
        if [[ -n $found && ! -e $folder/bin/$name ]]; then
            install --strip --strip-program $host-strip "$found" "$folder/bin/$name"
            carry_dlls "$found"
        fi
    done
}

name=rulewright-$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$work/rulewright/CMakeCache.txt")-windows-x86_64
folder=$work/$name
rm -rf "$folder"
install -D --strip --strip-program $host-strip -t "$folder/bin" "$work"/rulewright/bin/rulewright{,-cli}.exe
for plugin in iconengines/qsvgicon imageformats/qsvg platforms/q{offscreen,windows} sqldrivers/qsqlite tls/qschannelbackend; do
    install -D "$WINDOWS_PREFIX/plugins/$plugin.dll" "$folder/plugins/$plugin.dll"
done
for binary in "$folder"/bin/*.exe "$folder"/plugins/*/*.dll; do
    carry_dlls "$binary"
done
carry_application "$folder"
for source in "$work"/sources/*; do
    install -D -m 644 "$source"/*/debian/copyright "$folder/share/licences/$(basename "$source")"
done
carry_licence "$folder" /usr/lib/gcc/$host/*-posix/libstdc++-6.dll
carry_licence "$folder" "/usr/$host/lib/libwinpthread-1.dll"
carry_licence "$folder" "/usr/$host/lib/zlib1.dll"

mkdir -p "$root/build/packages"
rm -f "$root/build/packages/$name.zip"
(cd "$work" && zip --quiet --recurse-paths "$root/build/packages/$name.zip" "$name")
