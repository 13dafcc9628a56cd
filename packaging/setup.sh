# shellcheck shell=bash
# Sourced by the other scripts: installs missing Debian packages, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian. Install the equivalents of these packages yourself: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing missing packages: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

install_dependencies() {
    local packages
    mapfile -t packages < <(grep -v -e '^#' -e '^$' "$root/packaging/packages.txt")
    install_packages "${packages[@]}"
}

# Builds the given targets, or all of them, with the CMake preset in $PRESET.
preset=${PRESET:-release}
cmake_options=()
build() {
    install_dependencies
    cmake -S "$root" --preset "$preset" --log-level=WARNING "${cmake_options[@]}"
    (cd "$root" && cmake --build --preset "$preset" --target "${@:-all}")
}
