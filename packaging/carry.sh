# shellcheck shell=bash
# Sourced by the scripts that make a folder self-contained. Its binaries go in bin and lib, beside share and plugins.

# Puts the licence of the Debian package that owns a file into FOLDER/share/licences.
carry_licence() {
    local folder=$1 file package
    file=$(realpath "$2")
    package=$( (dpkg-query --search "$file" || dpkg-query --search "${file#/usr}") 2>/dev/null | cut -d : -f 1)
    install -D -m 644 "/usr/share/doc/$package/copyright" "$folder/share/licences/$package"
}

# carry_data FOLDER [FILE...] adds the dictionaries, and further files from /usr/share.
carry_data() {
    local folder=$1 file
    for file in hunspell/en_US.{aff,dic} hyphen/hyph_en_US.dic wordnet/cntlist.rev \
        wordnet/index.{adj,adv,noun,verb} wordnet/{adj,adv,noun,verb}.exc "${@:2}"; do
        install -D -m 644 "/usr/share/$file" "$folder/share/$file"
    done
    for file in hunspell/en_US.dic hyphen/hyph_en_US.dic wordnet/index.noun; do
        carry_licence "$folder" "/usr/share/$file"
    done
}

# What the two programs need beside their binaries: the data, the samples' source, and the manual.
# shellcheck disable=SC2154
carry_application() {
    carry_data "$1" wordnet/data.{noun,verb} qt6/translations/qtbase_es.qm
    cp -r "$root"/{CHANGELOG.md,LICENSE,README.md,docs} "$1"
    printf '[Paths]\nPrefix = ..\nPlugins = plugins\nTranslations = share/qt6/translations\n' >"$1/bin/qt.conf"
}

# carry_plugins FOLDER PLUGIN... adds those that the core needs, and further ones.
carry_plugins() {
    local folder=$1 plugin
    for plugin in sqldrivers/libqsqlite.so tls/libqopensslbackend.so "${@:2}"; do
        install -D "$(qtpaths6 --query QT_INSTALL_PLUGINS)/$plugin" "$folder/plugins/$plugin"
    done
}

binaries_in() {
    find "$1" -type f \( -name '*.so' -o -name '*.so.*' -o -path '*/bin/rulewright*' \)
}

# carry_libraries FOLDER [MARK] adds every library that its binaries load, but for those of C, C++ and font settings,
# which are the system's. With a mark in their names, they cannot be mistaken for other copies in the same process.
carry_libraries() {
    local folder=$1 mark=${2:-} name path binary renamings=()
    local everywhere='^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+|fontconfig|expat|rulewright.*))\.so'
    while read -r name path; do
        [[ ! $name =~ $everywhere ]] || continue
        install "$path" "$folder/lib/${name/.so/$mark.so}"
        patchelf --set-soname "${name/.so/$mark.so}" "$folder/lib/${name/.so/$mark.so}"
        renamings+=(--replace-needed "$name" "${name/.so/$mark.so}")
        carry_licence "$folder" "$path"
    done < <(binaries_in "$folder" | env -u LD_LIBRARY_PATH xargs ldd | awk '$2 == "=>" { print $1, $3 }' | sort -u)
    while read -r binary; do
        [[ -z $mark ]] || patchelf "${renamings[@]}" "$binary"
        patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to "$(dirname "$binary")" "$folder/lib")" "$binary"
    done < <(binaries_in "$folder")
}

# Such as 2.35: the oldest GNU C library that can run a folder's binaries.
oldest_glibc_for() {
    binaries_in "$1" | xargs objdump -T | grep -oP 'GLIBC_\K2\.\d+' | sort -V | tail -n 1
}
