#!/usr/bin/env bash
# Cross-builds the libraries that Debian's MinGW lacks, from Debian's sources, into FOLDER/prefix.
# A library that is already there is not built again.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/../setup.sh"
install_dependencies
install_packages dpkg-dev g++-mingw-w64-x86-64-posix libboost-dev libz-mingw-w64-dev make tcl unicode-data

mkdir -p "$1"/{apt/lists/partial,built,prefix/{bin,include,lib/pkgconfig},sources}
work=$(cd "$1" && pwd)
host=x86_64-w64-mingw32
cc=$host-gcc-posix
export WINDOWS_PREFIX=$work/prefix PKG_CONFIG_LIBDIR=$work/prefix/lib/pkgconfig:/usr/$host/lib/pkgconfig
prefix=$WINDOWS_PREFIX

# These are only headers, which Debian keeps among those that are not for Windows.
ln -sf -t "$prefix/include" /usr/include/{boost,rapidjson,Spectra}

# Sources come from the system's own mirror, but their lists are kept apart from the system's.
# shellcheck disable=SC2016
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Codename: bookworm' | sed -n 1p)
echo "deb-src $mirror bookworm main" >"$work/apt/sources.list"
apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$work/apt/lists" -o "Dir::Cache=$work/apt")
"${apt[@]}" update

# Runs a command in the source of a Debian package, once.
library() {
    local name=$1 log=$work/built/$1.log
    [[ ! -e $work/built/$name ]] || return 0
    echo "Building $name. Its log is $log."
    mkdir -p "$work/sources/$name"
    (
        cd "$work/sources/$name"
        compgen -G '*/' || "${apt[@]}" source "$name"
        cd ./*/
        "${@:2}"
    ) >"$log" 2>&1
    touch "$work/built/$name"
}

configure_cmake() {
    cmake -S . -B windows -G Ninja --toolchain "$root/packaging/windows/mingw.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_TESTING=OFF "$@"
}

with_cmake() {
    configure_cmake "$@"
    cmake --build windows --parallel "$(nproc)" --target install
}

with_autotools() {
    ./configure --host=$host --prefix="$prefix" --disable-shared CC=$cc CXX=$host-g++-posix CXXFLAGS=-O2 "$@"
    make -j "$(nproc)" install
}

# For a library of a few C files: its name, its header, and the files.
with_compiler() {
    $cc -O2 -c "${@:3}"
    $host-ar rcs "$prefix/lib/lib$1.a" ./*.o
    cp "$2" "$prefix/include"
}

xxhash() {
    with_compiler xxhash xxhash.h xxhash.c
    printf 'Name: xxhash\nDescription:\nVersion: 0\nCflags: -I%s\nLibs: -L%s -lxxhash\n' "$prefix/include" "$prefix/lib" \
        >"$prefix/lib/pkgconfig/libxxhash.pc"
}

sqlite() {
    ./configure
    make sqlite3.c
    with_compiler sqlite3 sqlite3.h -DSQLITE_ENABLE_COLUMN_METADATA sqlite3.c
}

re2() {
    make REBUILD_TABLES=1 re2/{perl_groups,unicode_casefold,unicode_groups}.cc
    with_cmake -DRE2_BUILD_TESTING=OFF
    sed "s|@includedir@|$prefix/include|; s|@libdir@|$prefix/lib|" re2.pc >"$prefix/lib/pkgconfig/re2.pc"
}

hunspell() {
    ./configure --host=$host --prefix="$prefix" CC=$cc CXX=$host-g++-posix --disable-{nls,static}
    make -j "$(nproc)" -C src/hunspell install
    cp hunspell.pc "$prefix/lib/pkgconfig"
}

icu() {
    # Its data is packed by tools of its own, which must run here.
    mkdir -p here windows
    (cd here && ../source/configure --disable-{extras,icuio,samples,tests} CXXFLAGS=-O0 CFLAGS=-O0 && make -j "$(nproc)")
    cd windows
    ../source/configure --host=$host --prefix="$prefix" --with-cross-build="$PWD/../here" \
        --disable-{extras,icuio,samples,tests,tools} CC=$cc CXX=$host-g++-posix CXXFLAGS=-O2
    make -j "$(nproc)"
    make install
}

onednn() {
    # Rulewright only multiplies matrices. The rest of oneDNN would take ten times as long to compile.
    configure_cmake -DDNNL_BUILD_{EXAMPLES,TESTS}=OFF -DDNNL_CPU_RUNTIME=SEQ -DDNNL_LIBRARY_TYPE=STATIC \
        -DDNNL_ENABLE_{ITT_TASKS,JIT_PROFILING}=OFF
    cd windows
    local objects common='gemm|utils|b?float16|platform|cpu_isa_traits|jit_utils|memory_debug|dnnl_thread|.*bf16cvt'
    mapfile -t objects < <(ninja -t targets all | cut -d : -f 1 | grep -E "(/gemm/.*|/($common))\.cpp\.obj$")
    ninja -j "$(nproc)" "${objects[@]}"
    rm -f "$prefix/lib/libdnnl.a"
    $host-ar qcs "$prefix/lib/libdnnl.a" "${objects[@]}"
    cp -r ../include include "$prefix"
}

qt() {
    with_cmake -DBUILD_SHARED_LIBS=ON -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -print-multiarch)/cmake" \
        -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF "$@"
}

qtbase() {
    # Debian removes the headers for drawing tablets from Qt's source, so the platform plugins go without them.
    grep -rl tabletevent src/plugins/platforms/{direct2d,windows} |
        xargs sed -i 's/QT_CONFIG(tabletevent)/0/; s/QT_FEATURE_tabletevent/FALSE/'
    qt -DINPUT_opengl=no -DFEATURE_{concurrent,dbus,icu,printsupport,vulkan,xml}=OFF -DFEATURE_system_sqlite=ON
}

library libcsv with_compiler csv csv.h libcsv.c
library hyphen with_compiler hyphen hyphen.h hyphen.c hnjalloc.c
library xxhash xxhash
library sqlite3 sqlite
library re2 re2
library highway with_cmake -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
library yaml-cpp with_cmake -DYAML_CPP_BUILD_{CONTRIB,TESTS,TOOLS}=OFF
library libzip with_cmake -DBUILD_{DOC,EXAMPLES,REGRESS,TOOLS}=OFF -DENABLE_{BZIP2,LZMA}=OFF
library libxml2 with_cmake -DBUILD_SHARED_LIBS=OFF -DLIBXML2_WITH_{FTP,HTTP,ICONV,LZMA,MODULES,PROGRAMS,PYTHON,TESTS,ZLIB}=OFF
library hunspell hunspell
library librevenge with_autotools --disable-{generators,tests,werror} --without-docs CPPFLAGS="-I$prefix/include"
library qt6-base qtbase
library icu icu
library onednn onednn
library qt6-svg qt
library qt6-charts qt
